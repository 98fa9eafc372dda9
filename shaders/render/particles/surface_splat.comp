#version 450 core
// Draws each particle as a ball, and keeps the nearest depth in each pixel. With COVER it runs again,
// and adds up the alpha of the particles that lie at that depth or just behind it.
#define FROM_ATTRIBUTES 0
#include "lib/kernel.glsl"
#include "render/particles/source.glsl"

layout(local_size_x = 256) in;

layout(r32ui) uniform restrict uimage2D nearest_balls;  // the bits of 1 / distance, so more is nearer
layout(r32ui) uniform restrict uimage2D surface_cover;

uniform float widest;  // a radius in pixels, which bounds the work

void main() {
    if (past_the_end()) {
        return;
    }
    Particle particle = load_particle(slot(), item());
    float ahead = distance_ahead(particle.center), radius = 0.5 * particle.width;
    vec2 center = place_on_screen(particle.center);
    if (ahead < radius + view.near_plane || center != clamp(center, vec2(-widest), view.size + widest)) {
        return;
    }
    float pixels = clamp(radius / pixel_at(particle.center), 0.75, widest);
    ivec2 middle = clamp(ivec2(center), ivec2(0), ivec2(view.size) - 1);
    float behind = ahead - 1.0 / max(uintBitsToFloat(imageLoad(nearest_balls, middle).r), 1e-20);
#ifdef COVER
    float alpha = particle.color.a * exp(-max(behind, 0.0) / (8.0 * radius));
    pixels = max(0.7 * pixels, 1.0);
    if (alpha < 0.01) {
        return;
    }
#else
    // Most particles are deep inside. One that is hidden in the middle and at four edges is skipped.
    for (int i = 0; i < 4 && behind > radius; ++i) {
        ivec2 edge = ivec2(center + 0.7 * pixels * (2.0 * vec2(i & 1, i >> 1) - 1.0));
        behind = min(behind, ahead - 1.0 / max(uintBitsToFloat(imageLoad(nearest_balls, edge).r), 1e-20));
    }
    if (behind > radius) {
        return;
    }
#endif
    ivec2 low = max(ivec2(ceil(center - pixels - 0.5)), 0);
    ivec2 high = min(ivec2(floor(center + pixels - 0.5)), ivec2(view.size) - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            vec2 offset = (vec2(x, y) + 0.5 - center) / pixels;
            float inside = 1.0 - dot(offset, offset);
            if (inside > 0.0) {
#ifdef COVER
                imageAtomicAdd(surface_cover, ivec2(x, y), uint(256.0 * alpha * inside));
#else
                imageAtomicMax(nearest_balls, ivec2(x, y), floatBitsToUint(1.0 / (ahead - radius * sqrt(inside))));
#endif
            }
        }
    }
}
