#version 450 core
// Blurs the sky as a surface of one roughness reflects it, as if seen head-on. The samples follow the
// GGX lobe (importance sampling), and each reads a mipmap as wide as the gap to the next, so that few
// are enough (Křivánek and Colbert, "Real-time Shading with Filtered Importance Sampling", 2008).
#include "lib/math.glsl"
#include "render/lighting/sky/cube.glsl"

uniform samplerCube captured_sky;
uniform float roughness;
uniform int samples;

vec3 blurred(vec3 normal) {
    vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat3 axes = mat3(tangent, cross(normal, tangent), normal);
    float alpha_squared = square(square(roughness));
    float texel_angle = 4.0 * pi / (6.0 * square(float(textureSize(captured_sky, 0).x)));  // a solid angle
    vec4 sum = vec4(0.0);
    for (int i = 0; i < samples; ++i) {
        float share = (float(i) + 0.5) / float(samples);
        float cos_squared = (1.0 - share) / (1.0 + (alpha_squared - 1.0) * share);
        vec3 facet = vec3(circle(2.399963 * float(i)) * sqrt(1.0 - cos_squared), sqrt(cos_squared));
        vec3 ray = reflect(vec3(0.0, 0.0, -1.0), facet);
        if (ray.z > 0.0) {
            float density = alpha_squared / (4.0 * pi * square(cos_squared * (alpha_squared - 1.0) + 1.0));
            float level = 0.5 * log2(1.0 / (float(samples) * density * texel_angle)) + 0.5;
            sum += ray.z * vec4(textureLod(captured_sky, axes * ray, level).rgb, 1.0);
        }
    }
    return sum.rgb / sum.a;
}

void main() {
    if (!outside_cube()) {
        vec3 ray = this_cube_ray();
        imageStore(cube, this_cube_texel(), vec4(roughness > 0.0 ? blurred(ray) : textureLod(captured_sky, ray, 0.0).rgb, 1.0));
    }
}
