// What the GPU mesher keeps for each chunk, from one meshing to the next.

struct Tally {
    uint faces[7];  // by direction
    uint triangles;
    uint sand_and_water[2];
    bool is_stale;  // it is meshed again this time
};

layout(std430) readonly restrict buffer Keys { uint keys[]; };
layout(std430) restrict buffer Tallies { Tally tallies[]; };

// How many faces each chunk has. After an exclusive scan (prefix sum), that is where they start.
layout(std430) restrict buffer Offsets { uint offsets[]; };

uint sum_of(uint faces[7], uint directions) {
    uint sum = 0u;
    for (uint direction = 0u; direction < directions; ++direction) {
        sum += faces[direction];
    }
    return sum;
}
