#version 450 core
// Like naive.comp, but a work group copies the sources into shared memory, a tile at a time (Nyland,
// Harris and Prins, "Fast N-Body Simulation with CUDA", GPU Gems 3, 2007).
#include "kick.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = GROUP) in;

const uint tile_size = 256u;
shared vec4 tile[tile_size];

void main() {
    // Spare invocations can't return early, because the whole group must reach each barrier.
    vec3 place = sources[min(item(), count - 1u)].xyz;
    vec3 acceleration = vec3(0.0);
    for (uint first = 0u; first < count; first += tile_size) {
        for (uint i = gl_LocalInvocationIndex; i < tile_size; i += GROUP) {
            tile[i] = sources[first + i];
        }
        barrier();  // the tile is full
        for (uint i = 0u; i < tile_size; ++i) {
            acceleration += pull(place, tile[i], softening);
        }
        barrier();  // nobody needs it any more
    }
    if (!past_the_end()) {
        kick_and_drift(item(), acceleration);
    }
}
