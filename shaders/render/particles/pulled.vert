#version 450 core
// One long list of triangles with no attributes: each vertex works out whose it is, and reads that
// particle from storage. Tiny instances leave lanes idle on some GPUs, and this doesn't.
#define FROM_ATTRIBUTES 0
#include "render/particles/load.glsl"
#include "render/particles/quad.glsl"

void main() {
    const uint corners[6] = uint[](0u, 1u, 2u, 2u, 1u, 3u);
    uint vertex = uint(gl_VertexID);
    output_corner(particle_in(vertex / 6u), corners[vertex % 6u]);
}
