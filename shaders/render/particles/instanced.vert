#version 450 core
// An instance of one quad for each particle, whose fields arrive as attributes with a divisor.
#define FROM_ATTRIBUTES 1
#include "render/particles/load.glsl"
#include "render/particles/quad.glsl"

void main() {
    output_corner(particle_in(uint(gl_InstanceID)), uint(gl_VertexID));
}
