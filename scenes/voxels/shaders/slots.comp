#version 450 core
// Gives each chunk its new range in the face buffer, and copies there the faces of one that wasn't
// meshed again. A work group takes a chunk.
#include "lib/kernel.glsl"
#include "cell.glsl"
#include "tally.glsl"

layout(local_size_x = 64) in;

layout(std430) restrict buffer Slots { Slot slots[]; };
layout(std430) readonly restrict buffer EarlierFaces { uvec2 earlier_faces[]; };
layout(std430) writeonly restrict buffer Faces { uvec2 faces[]; };
layout(std430) restrict buffer Totals { uint total_faces, total_triangles, total_sand, total_water; };

uniform uint capacity;  // faces past the capacity were not written, so they must not be drawn

shared uint earlier_first;

void write_slot(uint chunk) {
    uint next = offsets[chunk];
    slots[chunk].key = keys[chunk];
    slots[chunk].first_face = min(next, capacity);
    for (uint direction = 0u; direction < 7u; ++direction) {
        uint count = tallies[chunk].faces[direction];
        slots[chunk].counts[direction] = min(next + count, capacity) - min(next, capacity);
        next += count;
    }
    atomicMax(total_faces, next);
    atomicAdd(total_triangles, tallies[chunk].triangles);
    atomicAdd(total_sand, tallies[chunk].sand_and_water[0]);
    atomicAdd(total_water, tallies[chunk].sand_and_water[1]);
}

void main() {
    uint chunk = item() / 64u;
    if (gl_LocalInvocationID.x == 0u) {
        earlier_first = slots[chunk].first_face;
        write_slot(chunk);
    }
    barrier();

    uint first = offsets[chunk];
    uint end = tallies[chunk].is_stale ? first : min(offsets[chunk + 1u], capacity);
    for (uint i = first + gl_LocalInvocationID.x; i < end; i += 64u) {
        faces[i] = earlier_faces[earlier_first + i - first];
    }
}
