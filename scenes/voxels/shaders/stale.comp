#version 450 core
// Lists the chunks for mesh.comp to mesh. With INCREMENTAL, those that haven't changed keep their faces.
#include "lib/kernel.glsl"
#include "cell.glsl"
#include "chunk_list.glsl"
#include "tally.glsl"
#ifdef INCREMENTAL
#include "activity.glsl"
#endif

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer Slots { Slot slots[]; };

uniform uint since;

void main() {
    if (past_the_end()) {
        return;
    }
    uint chunk = item();
#ifdef INCREMENTAL
    // A chunk whose faces didn't all fit the last time has none to keep.
    offsets[chunk] = sum_of(tallies[chunk].faces, 7u);
    if (activities[activity_index(unpack3(keys[chunk], 8))].changed < since && sum_of(slots[chunk].counts, 7u) == offsets[chunk]) {
        tallies[chunk].is_stale = false;
        return;
    }
#endif
    offsets[chunk] = 0u;
    tallies[chunk] = Tally(uint[7](0u, 0u, 0u, 0u, 0u, 0u, 0u), 0u, uint[2](0u, 0u), true);
    list_chunk(chunk, side * side * side / 512);
}
