// A list of the chunks that have work to do, and the indirect dispatch that covers it. The other
// chunks then cost nothing. The C++ side is ChunkList in scenes/voxels/chunk_list.hpp.
#include "lib/indirect.glsl"

layout(std430) restrict buffer ListedChunks { uint listed[]; };
layout(std430) restrict buffer ListDispatch { DispatchCommand list_dispatch[]; };

// A chunk's work groups lie along x. The chunks fill y and then z, because an axis may end at 65,535.
const uint chunks_in_layer = 1024u;

void list_chunk(uint chunk, uint groups_each) {
    uint place = atomicAdd(list_dispatch[0].items, 1u);
    listed[place] = chunk;
    atomicMax(list_dispatch[0].groups.x, groups_each);
    atomicMax(list_dispatch[0].groups.y, min(place + 1u, chunks_in_layer));
    atomicMax(list_dispatch[0].groups.z, place / chunks_in_layer + 1u);
}

// Finds this work group's chunk. Returns false for the spare groups of the last layer.
bool find_listed_chunk(out uint chunk) {
    uint place = gl_WorkGroupID.z * chunks_in_layer + gl_WorkGroupID.y;
    bool exists = place < list_dispatch[0].items;
    chunk = exists ? listed[place] : 0u;
    return exists;
}
