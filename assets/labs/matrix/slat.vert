#version 450 core
#include "custom/instance.glsl"
#include "lab/colors.glsl"

in mat4 matrix;  // from your kernel
uniform uint count;

void main() {
    emit_instance(mat3x4(transpose(matrix)), lab_color(float(gl_InstanceID) / float(count)));
}
