#version 450 core
// Like naive.comp, but each lane starts GAP sources after the lane before it. With a gap of 1, a warp's
// reads lie side by side, and are coalesced. With a wide gap, each needs a cache line of its own.
#include "kick.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 place = sources[item()].xyz;
    vec3 acceleration = vec3(0.0);
    uint other = item() * GAP % count;
    for (uint done = 0u; done < count; ++done) {
        acceleration += pull(place, sources[other], softening);
        other = other + 1u == count ? 0u : other + 1u;
    }
    kick_and_drift(item(), acceleration);
}
