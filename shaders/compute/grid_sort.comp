#version 450 core
// A counting sort of items' indices by cell. First each item counts itself, and learns how many came
// before it in its cell. Then, with WRITE and the prefix sum of the counts, it knows its place.
#include "compute/own_element.glsl"
#include "compute/grid_cells.glsl"

#ifndef POSITION_WORD
#define POSITION_WORD 0
#endif

layout(local_size_x = 256) in;
layout(std430) restrict buffer CellStarts { uint cell_starts[]; };
layout(std430) restrict buffer Places { uint places[]; };
layout(std430) writeonly restrict buffer GridOrder { uint grid_order[]; };

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 position = vec3(element_float(own_element(), POSITION_WORD), element_float(own_element(), POSITION_WORD + 1),
                         element_float(own_element(), POSITION_WORD + 2));
    int cell = cell_number(cell_of(position));
#ifdef WRITE
    uint place = cell_starts[cell] + places[item()];
    places[item()] = place;
    grid_order[place] = item();
#else
    places[item()] = atomicAdd(cell_starts[cell], 1u);
#endif
}
