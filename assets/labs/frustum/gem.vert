#version 450 core
#include "custom/instance.glsl"
#include "lab/colors.glsl"

in vec4 sphere;

void main() {
    emit_instance(model_at(sphere.xyz, vec3(2.0 * sphere.w)), lab_color(length(sphere.xyz) / 24.0));
}
