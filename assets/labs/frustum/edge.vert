#version 450 core
// Stretches a cube along an edge of the frustum: between two corners that differ in one bit.
#include "custom/instance.glsl"
#include "frustum.glsl"

void main() {
    int axis = gl_InstanceID / 4;
    int others = (gl_InstanceID % 4) << (axis + 1);
    int corner = (others | (others >> 3)) & 7;
    vec3 from = frustum_corner(corner);
    vec3 along = frustum_corner(corner | (1 << axis)) - from;

    vec3 x = normalize(cross(vec3(0.1, 0.9, 0.3), along));
    vec3 y = normalize(cross(along, x));
    emit_instance(model_from(0.12 * x, 0.12 * y, along, from + 0.5 * along), vec4(1.0));
}
