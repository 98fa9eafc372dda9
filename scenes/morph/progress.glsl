// Computes how far a particle is from start to goal, which blends both its position and its colour.
#include "lib/random.glsl"

uniform uint count;
uniform bool play;
uniform float t;
uniform float stagger;

// When a particle sets off, from 0 for the first to 1 for the last. Neighbours set off nearly together,
// so a shape unravels from one end.
float departure(uint id) {
    return mix(float(id) / float(count), float(hash(id) >> 8u) / 16777216.0, 0.25);
}

float progress_after(float departure) {
    if (!play) {
        return t;
    }
    float own = saturate((t - stagger * departure) / (1.0 - stagger));
    return own * own * own * (own * (own * 6.0 - 15.0) + 10.0);  // smootherstep: no jolt at an end
}

float progress(uint id) {
    return progress_after(departure(id));
}
