#version 450 core
// Makes a light at each particle. It is as bright as the particle's colour times its area.
#define FROM_ATTRIBUTES 0
#include "render/lighting/lights/glow.glsl"
#include "lib/indirect.glsl"
#include "render/particles/source.glsl"

layout(std430) readonly restrict buffer Counts { DispatchCommand counts[]; };
uniform uint pages;

void main() {
    uint slot = sampled_slot(counts[0].items);
    if (past_the_end() || slot >= counts[0].items) {
        return;
    }
    float in_all_pages = 0.0;
    for (uint page = 0u; page < pages; ++page) {
        in_all_pages += float(counts[page].items);
    }
    Particle particle = load_particle(slot, slot);
    store_light(particle.center, particle.color.rgb * particle.width * (particle.width + length(particle.streak)), in_all_pages);
}
