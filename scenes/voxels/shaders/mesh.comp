#version 450 core
// The GPU mesher runs twice on the chunks that stale.comp has listed, with an exclusive scan (prefix
// sum) between: first to count their faces, then with WRITE to store them. A work group meshes a
// brick of 8x8x8 cells.
#include "chunk_list.glsl"
#include "occlusion.glsl"
#include "prisms.glsl"
#include "table.glsl"
#include "tally.glsl"

layout(local_size_x = 512) in;

// Where a brick's faces start, among those of its chunk that have the same direction.
struct Brick {
    uint first[7];
    bool has_faces;
};
layout(std430) restrict buffer Bricks { Brick bricks[]; };

#ifdef WRITE
layout(std430) writeonly restrict buffer Faces { uvec2 faces[]; };
uniform uint capacity;
uniform bool occlusion;
#else
shared uint triangles, sand_and_water[2];
#endif

shared uvec2 neighbours[27];  // the table's entries for the bricks around this one
shared uint nearby[1000];     // the brick's cells, with a halo of one cell on each side
shared uint next_face[7];

ivec3 cube_place(uint index, uint width) {
    return ivec3(index % width, index / width % width, index / (width * width));
}

uint cube_index(ivec3 place, int width) {
    return uint(place.x + width * (place.y + width * place.z));
}

ivec3 brick_corner() { return 8 * cube_place(gl_WorkGroupID.x, uint(side) / 8u); }
ivec3 in_brick() { return cube_place(gl_LocalInvocationID.x, 8u); }

uint neighbour(ivec3 offset) {
    return nearby[cube_index(in_brick() + 1 + offset, 10)];
}

bool occludes(ivec3 offset) {
    return is_whole(neighbour(offset));
}

void emit(uint cell, uint type, uint direction, uint corners) {
    uint index = atomicAdd(next_face[direction], 1u);
#ifdef WRITE
    uvec3 place = uvec3(brick_corner() + in_brick());
    uint darkness = occlusion && direction != slanted ? occlusion_towards(direction) : 0u;
    if (index < capacity) {
        faces[index] = uvec2(place.x | place.y << 5 | place.z << 10,
                             corners | darkness << 12 | type << 20 | category_of(cell) << 28);
    }
#else
    atomicAdd(triangles, bits(corners, 6, 3) == bits(corners, 9, 3) ? 1u : 2u);
#endif
}

// Packs the four corners of one side of the unit cube, counter-clockwise from outside.
uint square_towards(uint direction) {
    uint axis = direction / 2u;
    uint u = 1u << (axis + 1u) % 3u;
    uint v = 1u << (axis + 2u) % 3u;
    return direction % 2u == 0u ? (1u << axis) * 585u + (u << 3 | (u | v) << 6 | v << 9)
                                : v << 3 | (u | v) << 6 | u << 9;
}

void mesh_cell(uint cell) {
    // Most cells are plain cubes, whose sides are either hidden or one quad.
    uint cover = 0u;    // for each direction, a bit for each quarter of the side that is covered
    uint settled = 0u;  // a bit for each direction that needs no more faces
    for (uint direction = 0u; direction < 6u; ++direction) {
        uint quarters = covered(neighbour(step_towards(direction)), direction ^ 1u);
        bool square = quarters == 0u && is_cube(cell);
        if (square) {
            emit(cell, type_of(cell, 0u), direction, square_towards(direction));
        }
        cover |= quarters << (4u * direction);
        settled |= uint(square || quarters == 15u) << direction;
    }
    settled |= uint(is_whole(cell)) << slanted;

    // A triangle is dropped only if the neighbouring cell covers all of it.
    for (uint i = 0u; i < 16u && settled != 127u; ++i) {
        uint triangle = prism_triangle(rotation_of(cell), i);
        uint direction = direction_of(triangle);
        bool shows = direction == slanted || (quarters_of(triangle) & ~(cover >> (4u * direction))) != 0u;
        if (type_of(cell, i / 8u) != 0u && bits(settled, int(direction), 1) == 0u && shows) {
            emit(cell, type_of(cell, i / 8u), direction, bits(triangle, 0, 9) | bits(triangle, 6, 3) << 9);
        }
    }
}

#ifndef WRITE
// Adds a brick's counts to its chunk's. What each sum was before is where the brick's faces start.
void add_to_chunk(uint chunk, uint brick, uint lane) {
    if (lane < 7u && next_face[lane] > 0u) {
        bricks[brick].first[lane] = atomicAdd(tallies[chunk].faces[lane], next_face[lane]);
    }
    if (lane < 2u && sand_and_water[lane] > 0u) {
        atomicAdd(tallies[chunk].sand_and_water[lane], sand_and_water[lane]);
    }
    if (lane == 0u) {
        bricks[brick].has_faces = triangles > 0u;
    }
    if (lane == 0u && triangles > 0u) {
        atomicAdd(tallies[chunk].triangles, triangles);
        atomicAdd(offsets[chunk], sum_of(next_face, 7u));
    }
}
#endif

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint chunk;
    bool working = find_listed_chunk(chunk);
    uint brick = chunk * uint(side * side * side / 512) + gl_WorkGroupID.x;
    ivec3 corner = unpack3(keys[chunk], 8) * side + brick_corner();
#ifdef WRITE
    working = working && bricks[brick].has_faces;
    if (lane < 7u && working) {
        next_face[lane] = offsets[chunk] + sum_of(tallies[chunk].faces, lane) + bricks[brick].first[lane];
    }
#else
    if (lane < 7u) {
        next_face[lane] = sand_and_water[lane % 2u] = triangles = 0u;
    }
#endif
    if (lane < 27u && working) {
        neighbours[lane] = entry_holding(corner + 8 * (cube_place(lane, 3u) - 1));
    }
    barrier();

    for (uint i = lane; i < 1000u && working; i += 512u) {
        ivec3 offset = cube_place(i, 10u) - 1;
        nearby[i] = cell_in(neighbours[cube_index((offset >> 3) + 1, 3)], corner + offset);
    }
    barrier();

    uint cell = working ? neighbour(ivec3(0)) : 0u;
    if (cell != 0u) {
        mesh_cell(cell);
    }
#ifndef WRITE
    if (is_loose(cell)) {
        atomicAdd(sand_and_water[type_of(cell, 0u) - sand], 1u);
    }
    barrier();
    if (working) {
        add_to_chunk(chunk, brick, lane);
    }
#endif
}
