// Maps a chunk's key to its cells. The C++ side is CellTable in scenes/voxels/cell_table.hpp.
#include "lib/random.glsl"
#include "cell.glsl"

// A hash table with linear probing. x is a key and two flags. y is the chunk's corner in the volume
// `cells` or, if all the chunk's cells are equal, that cell. An empty chunk has no entry.
layout(std430) readonly restrict buffer Entries { uvec2 entries[]; };
uniform uint entry_mask;
layout(r32ui) uniform restrict uimage3D cells;

const uint in_use = 1u << 24;
const uint in_volume = 1u << 25;

uvec2 entry_for(uint key) {
    uint at = hash(key) & entry_mask;
    uvec2 entry = entries[at];
    while ((entry.x & in_use) != 0u && bits(entry.x, 0, 24) != key) {
        at = (at + 1u) & entry_mask;
        entry = entries[at];
    }
    return entry;
}

// A shift rounds down, so that cell -8 of 8-cell chunks is chunk -1, cell 0.
uvec2 entry_holding(ivec3 cell) {
    return entry_for(key_of_chunk(cell >> findLSB(side)));
}

ivec3 texel_of(uvec2 entry, ivec3 cell) {
    return unpack3(entry.y, 8) * side + (cell & (side - 1));
}

uint cell_in(uvec2 entry, ivec3 cell) {
    return (entry.x & in_volume) != 0u ? imageLoad(cells, texel_of(entry, cell)).r : entry.y;
}

// Returns the cell at any position, in any chunk. Positions wrap around the world.
uint cell_at(ivec3 cell) {
    return cell_in(entry_holding(cell), cell);
}
