#version 450 core
#include "state.glsl"

out vec4 result;

void main() {
    result = vec4(state[0].pair.y / 50.0, 0, 0, 1);
}
