#version 450 core
// Attributes with a divisor start at a command's base_instance. gl_InstanceID would start at 0.
#include "custom/instance.glsl"

in vec3 seat;
in vec4 tint;

void main() {
    emit_instance(model_at(seat + vec3(0.0, 0.55, 0.0), vec3(1.0)), tint);
}
