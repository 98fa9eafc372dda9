#include "starlight.glsl"
#include "tracers.glsl"

Particle load_particle(uint slot, uint id) {
    Tracer tracer = tracers[slot];
    return star_particle(tracer.pos, unpackUnorm4x8(tracer.color).rgb, tracer.light);
}
