#version 450 core
// Screen-space reflections (McGuire and Mara, "Efficient GPU Screen-Space Ray Tracing", 2014). The
// mirrored ray is followed across the picture until it passes behind a pixel, and takes that colour.
// What is outside the picture or hidden can't be found, so there the sky's reflection stays.
#include "lib/noise.glsl"
#include "render/lighting/surfaces.glsl"

uniform sampler2D hdr;
layout(rgba16f) uniform writeonly restrict image2D reflections;  // the alpha says how sure it is

const float roughest = 0.35;

// A place in the picture, with 1 over its distance, which is what changes evenly across the picture.
vec3 on_screen(vec3 point) {
    vec4 clip = project(point);
    return vec3((0.5 + 0.5 * clip.xy / clip.w) * view.size, 1.0 / clip.w);
}

bool is_behind_surface(vec3 place) {
    return place.z * distance_at(within_picture(ivec2(place.xy))) < 0.998;
}

vec4 color_at(vec3 place) {
    float below_top = 1.0 - place.y / view.size.y;  // most rays that are lost leave there
    return vec4(min(texelFetch(hdr, within_picture(ivec2(place.xy)), 0).rgb, 8.0), saturate(12.0 * below_top));
}

vec4 trace(vec3 point, vec3 ray, float noise) {
    float ahead = dot(point, view.forward);
    float onward = dot(ray, view.forward);
    vec3 start = on_screen(point);
    vec3 end = on_screen(point + ray * ahead * (onward > 0.0 ? 1e3 : 0.8));
    // A ray may go a little beyond the sides, where the last column of pixels stands in.
    vec2 room = (mix(start.xy, view.size - start.xy, step(start.xy, end.xy)) + vec2(0.04 * view.size.x, 0.0)) /
                max(abs(end.xy - start.xy), 1e-6);
    float within = min(min(room.x, room.y), 1.0);
    end = mix(start, end, within);
    start = mix(start, end, min(2.0 / distance(start.xy, end.xy), 1.0));  // or it would find its own pixel

    const int steps = 40;
    vec3 before = start;
    for (int i = 0; i < steps; ++i) {
        vec3 place = mix(start, end, pow((float(i) + noise + 0.5) / (float(steps) + 0.5), 1.5));
        if (is_behind_surface(place)) {
            vec3 front = before;
            vec3 behind = place;
            for (int halving = 0; halving < 4; ++halving) {
                vec3 middle = 0.5 * (front + behind);
                bool is_behind = is_behind_surface(middle);
                behind = is_behind ? middle : behind;
                front = is_behind ? front : middle;
            }
            // Far behind the surface, the ray has passed behind the object, and not into it.
            if (max(front.z, behind.z) * distance_at(within_picture(ivec2(behind.xy))) > 0.93) {
                return color_at(behind);
            }
        }
        before = place;
    }
    bool reached_sky = within == 1.0 && onward > 0.0 && distance_at(within_picture(ivec2(end.xy))) == sky_distance;
    return reached_sky ? color_at(end) : vec4(0.0);
}

void main() {
    if (outside(imageSize(reflections))) {
        return;
    }
    GBufferSurface surface = surface_at(this_pixel());
    vec4 found = vec4(0.0);
    if (surface.lit && surface.roughness < roughest) {
        // Each pixel and frame tilts the normal its own way, which averages to a rough surface's blur.
        Random random = random_for(view.noise_frame, uint(this_pixel().x + 65536 * this_pixel().y));
        vec3 normal = normalize(surface.normal + 0.5 * square(surface.roughness) * blur(random));
        vec3 point = point_at(this_pixel());
        found = trace(point, reflect(normalize(point), normal), pixel_noise(this_pixel(), view.noise_frame));
        found.a *= saturate(10.0 * (roughest - surface.roughness));
    }
    imageStore(reflections, this_pixel(), found);
}
