#version 450 core
// Runs in every step: moves each scale on. Nothing here ever comes back to the CPU.
#include "lib/kernel.glsl"
#include "scales.glsl"

layout(local_size_x = 256) in;

uniform float speed;
uniform float dt;  // the length of a step, in seconds

void main() {
    if (past_the_end()) {
        return;
    }
    uint i = item();
    scales[i].along = fract(scales[i].along + 0.012 * speed * dt);
    scales[i].around = fract(scales[i].around + 0.05 * speed * dt);
}
