#version 450 core
// Like naive.comp, but half of the lanes count up, and half count down. TOGETHER lanes in a row take the
// same branch. If that is less than a warp, the warp diverges, and has to run both.
#include "kick.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 place = sources[item()].xyz;
    vec3 acceleration = vec3(0.0);
    if (item() / TOGETHER % 2u == 0u) {
        for (uint other = 0u; other < count; ++other) {
            acceleration += pull(place, sources[other], softening);
        }
    } else {
        for (uint left = count; left > 0u; --left) {
            acceleration += pull(place, sources[left - 1u], softening);
        }
    }
    kick_and_drift(item(), acceleration);
}
