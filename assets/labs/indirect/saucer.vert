#version 450 core
#include "custom/instance.glsl"

in vec3 seat;
in vec4 tint;

void main() {
    emit_instance(model_at(seat, vec3(1.0, 0.1, 1.0)), mix(tint, vec4(0.5), 0.6));
}
