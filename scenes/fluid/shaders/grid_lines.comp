#version 450 core
// Draws the grid on the tank's floor and its far walls. A stronger line marks each block.
#include "tank.glsl"
#include "lib/image_kernel.glsl"
#include "lib/view.glsl"

uniform sampler2D depths;
layout(rgba16f) uniform restrict image2D hdr;

float lines(vec3 place, vec3 normal, float spacing, float pixel) {
    vec3 offset = 0.5 * spacing * ceil(vec3(cells) * cell / spacing - 1e-3);  // blocks are centred on the tank
    vec3 away = abs(fract((place + offset) / spacing + 0.5) - 0.5) * spacing + abs(normal);
    return saturate(1.0 + largest(-away) / pixel) * smoothstep(2.0, 6.0, spacing / pixel);
}

void main() {
    if (outside(imageSize(hdr))) {
        return;
    }
    vec3 eye = turned_to_tank(view.eye - tank_middle), ray = turned_to_tank(ray_through(this_uv(imageSize(hdr))));
    vec2 span = through_tank(eye, ray);
    float solid = view.near_plane / max(texelFetch(depths, this_pixel(), 0).r, 1e-12);
    if (span.y > max(span.x, 0.0) && span.y < 1.01 * solid) {
        vec3 place = eye + ray * span.y, normal = wall_normal(place);
        float pixel = span.y * view.pixel_size;
        float line = max(0.3 * lines(place, normal, cell, pixel), 0.8 * lines(place, normal, 4.0 * cell, pixel));
        imageStore(hdr, this_pixel(), mix(0.1 * imageLoad(hdr, this_pixel()), vec4(0.3, 0.45, 0.6, 1.0), line));
    }
}
