#version 450 core
#include "lib/view.glsl"

in vec3 position;

void main() {
    gl_Position = project(4.0 * position - view.eye);
}
