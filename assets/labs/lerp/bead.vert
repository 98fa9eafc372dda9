#version 450 core
#include "custom/instance.glsl"
#include "lab/colors.glsl"

in vec3 place;  // from your kernel
uniform uint count;

void main() {
    float size = min(22.0 / sqrt(float(count)), 1.0);
    emit_instance(model_at(place, vec3(size)), lab_color(float(gl_InstanceID) / float(count)));
}
