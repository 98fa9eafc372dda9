#version 450 core
// An invocation for each body adds up the pulls of all. The lanes of a warp read the same source at once.
#include "kick.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 place = sources[item()].xyz;
    vec3 acceleration = vec3(0.0);
    for (uint other = 0u; other < count; ++other) {
        acceleration += pull(place, sources[other], softening);
    }
    kick_and_drift(item(), acceleration);
}
