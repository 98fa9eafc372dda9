#version 450 core
// Lists the corners of one instance's triangles as its deform hook leaves them, for picking.
#include "render/culling/mesh.glsl"
#include "render/culling/routing.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Corners { vec4 corners[]; };  // w is the vertex's number

uniform uint picked_slot;
uniform uint picked_shape;

void main() {
    uint corner = gl_GlobalInvocationID.x;
    if (corner < uint(corners.length())) {
        uint index = indices[levels[shapes[picked_shape].first_level].first_index + corner];
        Vertex vertex = deformed_vertex(unpack(vertices[index]), index, instance_hook(picked_slot, view.time), view.time);
        corners[corner] = vec4(vertex.position, extras_of(index).index);
    }
}
