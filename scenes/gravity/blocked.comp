#version 450 core
// Like tiled.comp, but an invocation keeps four bodies in its registers. Each read from the tile then
// serves four pulls, and none of those has to wait for another's result.
#include "kick.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

const uint tile_size = 256u;
shared vec4 tile[tile_size];

uniform uint items;

void main() {
    vec3 places[4];
    vec3 accelerations[4];
    for (uint own = 0u; own < 4u; ++own) {
        places[own] = sources[min(item() + own * items, count - 1u)].xyz;
        accelerations[own] = vec3(0.0);
    }
    for (uint first = 0u; first < count; first += tile_size) {
        tile[gl_LocalInvocationIndex] = sources[first + gl_LocalInvocationIndex];
        barrier();
        for (uint i = 0u; i < tile_size; ++i) {
            vec4 source = tile[i];
            for (uint own = 0u; own < 4u; ++own) {
                accelerations[own] += pull(places[own], source, softening);
            }
        }
        barrier();
    }
    for (uint own = 0u; own < 4u; ++own) {
        if (!past_the_end() && item() + own * items < count) {
            kick_and_drift(item() + own * items, accelerations[own]);
        }
    }
}
