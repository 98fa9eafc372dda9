#version 450 core
// Falling sand and water, as a block cellular automaton with a Margolus neighbourhood (Toffoli and
// Margolus, "Cellular Automata Machines", 1987). Each invocation owns 2 x 2 x 2 cells and only
// swaps them, so there are no data races and matter is conserved exactly. The blocks shift from
// step to step, which lets matter cross their borders. It runs only on the chunks that awake.comp
// has listed.
#include "lib/random.glsl"
#include "activity.glsl"
#include "chunk_list.glsl"

layout(local_size_x = 256) in;
layout(r32ui) uniform restrict uimage3D cells;

struct Motion {
    uint moving_cells;
    uint awake_chunks;
};
layout(std430) restrict buffer Motions { Motion motion[]; };

uniform int box;  // the sandbox's extent
uniform uint seed;
uniform uint step_number;
uniform uint version;

const uint wall = 0x03030000u;
const int fixed_in_place = 3;

uint block[8];  // bit 0 of an index is x, bit 1 is y and bit 2 is z
uint moved_into = 0u;  // a bit for each index
bool restless = false;  // something in the block could move, even if by chance nothing does

shared uint group_moving;

// Heavier things sink through lighter ones.
int weight(uint i) {
    uint cell = block[i];
    return cell == 0u ? 0 : !is_loose(cell) ? fixed_in_place : type_of(cell, 0u) == water ? 1 : 2;
}

bool sink(uint from, uint to) {
    bool sinks = weight(from) != fixed_in_place && weight(from) > weight(to);
    if (sinks) {
        uint moved = block[from];
        block[from] = block[to];
        block[to] = moved;
        moved_into |= 1u << from | 1u << to;
    }
    return sinks;
}

// Moves a cell down and to one side, unless it would squeeze through a crack between two solids.
bool slide(uint top, uint sideways) {
    return weight(top ^ sideways) < weight(top) && sink(top, top ^ sideways ^ 2u);
}

// Moves water sideways, and returns its new index. Its heading is kept in the rotation bits, which
// a cube doesn't show. Going straight until blocked levels a pool far sooner than a random walk.
uint flow(uint top, inout Random random) {
    restless = restless || weight(top ^ 1u) == 0 || weight(top ^ 4u) == 0;
    uint heading = rotation_of(block[top]) & 3u;
    uint sideways = heading < 2u ? 1u : 4u;
    bool heading_inwards = ((top & sideways) != 0u) == (heading % 2u == 1u);
    if (unit(random) < 0.06 || (heading_inwards && weight(top ^ sideways) != 0)) {
        block[top] = bitfieldInsert(block[top], uint(4.0 * unit(random)), 8, 8);
    } else if (heading_inwards && sink(top, top ^ sideways)) {
        return top ^ sideways;
    }
    return top;
}

void settle(inout Random random) {
    const uint tops[4] = {2u, 3u, 6u, 7u};
    uint moved = 0u;
    for (uint i = 0u; i < 4u; ++i) {
        // Some grains hang back, or a falling body would come apart in even stripes.
        bool airborne = weight(tops[i] ^ 2u) < weight(tops[i]);
        if (airborne && unit(random) < (weight(tops[i] ^ 2u) == 0 ? 0.92 : 0.4)) {
            sink(tops[i], tops[i] ^ 2u);
        }
        moved |= uint(airborne) << tops[i];
        restless = restless || airborne;
    }
    uint first = uint(4.0 * unit(random));
    for (uint i = 0u; i < 4u; ++i) {
        uint top = tops[(first + i) % 4u];
        uint sideways = unit(random) < 0.5 ? 1u : 4u;
        bool resting = bits(moved, int(top), 1) == 0u;
        if (resting && !slide(top, sideways) && !slide(top, sideways ^ 5u) && weight(top) == 1) {
            moved |= 1u << flow(top, random);
        }
    }
}

// Returns how many cells have moved.
uint step_block(ivec3 place) {
    // The vertical shift alternates in every step. For each of its values, the horizontal one does.
    ivec3 shift = ivec3(step_number + step_number / 2u, step_number, step_number + step_number / 2u) & 1;
    ivec3 corner = 2 * place - shift;

    uint before[8];
    bool loose = false;
    for (uint i = 0u; i < 8u; ++i) {
        ivec3 at = corner + unpack3(i, 1);
        before[i] = block[i] = all(lessThan(uvec3(at), uvec3(box))) ? imageLoad(cells, at).r : wall;
        loose = loose || weight(i) == 1 || weight(i) == 2;
    }
    if (!loose) {
        return 0u;
    }
    int across = box / 2 + 1;
    Random random = random_for(seed + hash(step_number), place.x + across * (place.y + across * place.z));
    settle(random);
    uint moving = 0u;
    for (uint i = 0u; i < 8u; ++i) {
        if (block[i] != before[i]) {
            imageStore(cells, corner + unpack3(i, 1), uvec4(block[i]));
        }
        moving += block[i] != 0u ? bits(moved_into, int(i), 1) : 0u;
    }
    if (restless || moving > 0u) {
        mark_around(corner, corner + 1, Activity(step_number + 1u, moving > 0u ? version : 0u));
    }
    return moving;
}

void main() {
    if (gl_LocalInvocationID.x == 0u) {
        group_moving = 0u;
    }
    barrier();

    uint chunk;
    int across = side / 2;
    int number = int(gl_WorkGroupID.x * gl_WorkGroupSize.x + gl_LocalInvocationID.x);
    if (find_listed_chunk(chunk) && number < across * across * across) {
        uint moving = step_block(chunk_of_activity(chunk) * across + unpack3(number, findLSB(across)));
        if (moving > 0u) {
            atomicAdd(group_moving, moving);
        }
        if (number == 0 && all(lessThan(chunk_of_activity(chunk) * side, ivec3(box)))) {
            atomicAdd(motion[0].awake_chunks, 1u);
        }
    }
    barrier();

    if (gl_LocalInvocationID.x == 0u && group_moving > 0u) {
        atomicAdd(motion[0].moving_cells, group_moving);
    }
}
