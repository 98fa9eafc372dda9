#version 450 core
#include "lib/kernel.glsl"
#include "state.glsl"

layout(local_size_x = 64) in;
uniform float first;
uniform uint items;

void main() {
    if (!past_the_end()) {
        state[item()].age = first + float(item());
        state[item()].pair = vec2(item(), items);
    }
}
