#version 450 core
// Draws the sky and the ground into a cube map. The sun is left out, because it is a light of its own.
#include "render/lighting/sky/cube.glsl"
#include "render/lighting/sky/sky.glsl"

void main() {
    if (outside_cube()) {
        return;
    }
    vec3 ray = this_cube_ray();
    float blur = 1.6 / float(imageSize(cube).x);
    vec3 color = clear_sky(ray, blur);
#ifdef ATMOSPHERE
    vec4 clouds = clouds_along(ray, blur, 0.0);
    color = mix(color, clouds.rgb, clouds.a);
#endif
#ifndef PHOTOGRAPH
    color = mix(environment.ground, color, smoothstep(-0.15, 0.0, ray.y));
#endif
    imageStore(cube, this_cube_texel(), vec4(color, 1.0));
}
