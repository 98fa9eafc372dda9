// A set's meshes, for kernels, which have to fetch vertices themselves (vertex pulling).
#include "render/culling/tables.glsl"
#include "render/instancing/deform.glsl"

layout(std430) readonly restrict buffer Vertices { StoredVertex vertices[]; };
layout(std430) readonly restrict buffer Indices { uint indices[]; };

// `triangle` counts from the first one that the hardware doesn't take.
Vertex corner_of(Bin bin, uint triangle, uint corner, Instance instance, float time) {
    uint index = indices[bin.first_index + 3u * (bin.hardware_triangles + triangle) + corner];
    return deformed_vertex(unpack(vertices[index]), index, instance, time);
}
