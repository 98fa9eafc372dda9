#version 450 core
#include "techniques/mesh.glsl"

uniform vec4 instance[VEC4S];

void main() {
    emit_instance(instance);
}
