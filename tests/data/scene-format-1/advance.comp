#version 450 core
#include "lib/kernel.glsl"
#include "state.glsl"

layout(local_size_x = 64) in;
uniform float rate;
uniform float dt;
uniform uint steps;
uniform bool twice;
uniform int side;
uniform vec3 shift;

void main() {
    if (!past_the_end()) {
        state[item()].age += rate * dt;
        state[item()].place = twice ? 2.0 * shift : shift;
        state[item()].steps_seen = steps;
        state[item()].which = side == SIDE_FAR_RIGHT ? 7 : -7;
    }
}
