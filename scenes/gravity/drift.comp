#version 450 core
// The first half of a step. The pulls are read from a copy, so that no body moves while another reads it.
#include "body.glsl"
#include "lib/kernel.glsl"
#include "newton.glsl"

layout(local_size_x = 256) in;

void main() {
    if (!past_the_end()) {
        Body body = bodies[item()];
        sources[item()] = vec4(drifted(body.pos, body.vel), body.mass);
    }
}
