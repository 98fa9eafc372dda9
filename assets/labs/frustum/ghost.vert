#version 450 core
#include "custom/instance.glsl"

in vec4 sphere;

void main() {
    emit_instance(model_at(sphere.xyz, vec3(0.8 * sphere.w)), vec4(0.5, 0.52, 0.62, 1.0));
}
