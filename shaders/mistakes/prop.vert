#version 450 core
#include "mistakes/prop_vertex.glsl"

void main() {
    emit_prop();
}
