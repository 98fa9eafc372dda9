#version 450 core
// Averages the ambient occlusion over 4 x 4 pixels. It is a bilateral filter: neighbours that lie off
// the pixel's own plane don't count, so that no darkness leaks across an edge.
#include "lib/math.glsl"
#include "render/lighting/surfaces.glsl"

uniform sampler2D noisy_occlusion;
layout(r32f) uniform writeonly restrict image2D occlusion;

void main() {
    if (outside(ivec2(view.size))) {
        return;
    }
    GBufferSurface surface = surface_at(this_pixel());
    vec3 point = point_at(this_pixel());
    float tolerance = 3.0 * view.pixel_size * distance_at(this_pixel());
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 25 && surface.lit; ++i) {
        ivec2 offset = ivec2(i % 5, i / 5) - 2;
        ivec2 pixel = within_picture(this_pixel() + offset);
        float weight = saturate(1.0 - abs(dot(point_at(pixel) - point, surface.normal)) / tolerance);
        weight *= (abs(offset.x) == 2 ? 0.5 : 1.0) * (abs(offset.y) == 2 ? 0.5 : 1.0);  // the ends repeat
        sum += weight * vec2(texelFetch(noisy_occlusion, pixel, 0).r, 1.0);
    }
    imageStore(occlusion, this_pixel(), vec4(sum.y > 0.0 ? sum.x / sum.y : 1.0));
}
