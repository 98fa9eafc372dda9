#version 450 core
// Each particle takes its velocity from the 27 nodes round it, moves, and gives its mass and momentum
// to the nodes round its new place. A work group has the particles of one block of cells.
//
// Lengths are in cells here, and times in substeps. A particle's mass is 1.
#include "drop.glsl"
#include "fixed_point.glsl"
#include "solids.glsl"
#include "lib/kernel.glsl"
#include "lib/random.glsl"
#include "lib/spatial_grid.glsl"

const uint lanes = 128u;
layout(local_size_x = 128) in;

layout(std430) restrict buffer Drops { Drop drops[]; };
layout(std430) readonly restrict buffer Nodes { vec4 nodes[]; };  // velocity and density
layout(std430) restrict buffer Sums { ivec4 sums[]; };            // momentum and mass

uniform float dt;
uniform float stiffness;  // the square of the speed of sound
uniform float thickness;
uniform float pour;
uniform uint count;
uniform uint substep;

// The nodes that a block's particles reach, with room for them to move until the next sort.
const int tile_side = 10;
const int tile_nodes = tile_side * tile_side * tile_side;
ivec3 tile_corner;
#ifdef SHARED_SUMS
shared int tile[4][tile_nodes];
#endif

void add_to_grid(ivec3 node, ivec4 amounts) {
    for (int i = 0; i < 4; ++i) {
        atomicAdd(sums[node_number(node)][i], amounts[i]);
    }
}

// The weights of three nodes in a row, for each axis: a quadratic B-spline. `offset` is how far the
// particle is from the middle one.
mat3 weights_at(vec3 offset) {
    return mat3(0.5 * (0.5 - offset) * (0.5 - offset), 0.75 - offset * offset, 0.5 * (0.5 + offset) * (0.5 + offset));
}

// Returns the velocity and the density. `gradient` is how the velocity changes from place to place.
vec4 gather(vec3 at, out mat3 gradient) {
    ivec3 middle = ivec3(at + 0.5);
    mat3 weights = weights_at(at - middle);
    vec4 sum = vec4(0.0);
    gradient = mat3(0.0);
    for (int z = -1; z <= 1; ++z) {
        for (int y = -1; y <= 1; ++y) {
            int row = node_number(middle + ivec3(0, y, z));
            vec4 left = nodes[row - 1] * weights[0].x, right = nodes[row + 1] * weights[2].x;
            float weight = weights[y + 1].y * weights[z + 1].z;
            vec4 share = weight * (left + nodes[row] * weights[1].x + right);
            sum += share;
            gradient += mat3(weight * (right - left).xyz, y * share.xyz, z * share.xyz);
        }
    }
    gradient = 4.0 * dt / cell * (gradient - outerProduct(sum.xyz, at - middle));
    return vec4(sum.xyz * dt / cell, sum.w);
}

// Adds a node's amounts to the group's tile if it can, and otherwise straight to the grid.
void add_to_node(ivec3 node, ivec4 amounts, bool is_in_tile) {
#ifdef SHARED_SUMS
    if (is_in_tile) {
        ivec3 local = node - tile_corner;
        for (int i = 0; i < 4; ++i) {
            atomicAdd(tile[i][(local.z * tile_side + local.y) * tile_side + local.x], amounts[i]);
        }
        return;
    }
#endif
    add_to_grid(node, amounts);
}

// A node that is `offset` away gets the momentum of `velocity + affine * offset`.
void scatter(vec3 at, vec3 velocity, mat3 affine, bool is_in_tile) {
    ivec3 middle = ivec3(at + 0.5);
    mat3 weights = weights_at(at - middle);
    velocity -= affine * (at - middle);
    for (int z = -1; z <= 1; ++z) {
        for (int y = -1; y <= 1; ++y) {
            for (int x = -1; x <= 1; ++x) {
                float weight = weights[x + 1].x * weights[y + 1].y * weights[z + 1].z;
                vec4 amounts = weight * vec4(velocity + affine * vec3(x, y, z), 1.0);
                add_to_node(middle + ivec3(x, y, z), to_fixed_point(amounts), is_in_tile);
            }
        }
    }
}

// Now and then a particle is taken out of the tank, and joins a stream from above.
bool is_poured(uint number, out vec3 place, out vec3 velocity) {
    float radius = 0.2 * pour * min(tank_high().x, tank_high().z) / cell, speed = min(1.2 * dt / cell, 0.5);
    Random random = random_for(substep, number);
    if (unit(random) * float(count) >= 8.0 * pi * square(radius) * speed) {
        return false;
    }
    vec2 across = cell * radius * sqrt(unit(random)) * circle(tau * unit(random));
    place = vec3(0.3 * tank_high().x + across.x, tank_high().y - cell * (2.0 + speed * unit(random)), across.y);
    velocity = vec3(0.0, -speed, 0.0);
    return true;
}

void transfer(uint number) {
    Drop drop = drops[number];
    mat3 gradient;
    vec4 found = gather(in_grid(drop.position), gradient);
    vec3 velocity = found.xyz, place = drop.position + cell * velocity;
    float expansion = gradient[0].x + gradient[1].y + gradient[2].z;
    float density = found.w * (1.0 - clamp(expansion, -0.5, 0.5));  // as it is after this move
    vec3 spout, stream;
    if (pour > 0.0 && is_poured(number, spout, stream)) {
        place = spout, velocity = stream, gradient = mat3(0.0), density = 1.0;
    }
    place = out_of_solids(place);

    // Pressure pushes back when the liquid is squeezed, and viscosity when it is sheared.
    float pressure = stiffness * clamp(density - 1.0, -0.001, 0.4);
    mat3 strain = gradient + transpose(gradient);
    mat3 stress = thickness * strain - mat3(pressure);
    ivec3 local = ivec3(in_grid(place) + 0.5) - tile_corner;
    if (local == clamp(local, 1, tile_side - 2)) {  // two calls, so that neither has a branch inside
        scatter(in_grid(place), velocity, gradient - 4.0 * stress, true);
    } else {
        scatter(in_grid(place), velocity, gradient - 4.0 * stress, false);
    }

    // Air is mixed in where the liquid is torn quickly near its surface.
    float tearing = sqrt(dot(strain[0], strain[0]) + dot(strain[1], strain[1]) + dot(strain[2], strain[2])) / dt;
    float airing = smoothstep(18.0, 45.0, tearing) * smoothstep(0.98, 0.8, density);
    drops[number] = Drop(place, saturate(drop.foam + dt * (5.0 * airing - 1.3 * drop.foam)), velocity * cell / dt, density);
}

void main() {
    uint block = item() / lanes, lane = gl_LocalInvocationIndex;
    uint first = cell_starts[block], end = cell_starts[block + 1u];
    ivec3 which = ivec3(block % grid_cells.x, block / grid_cells.x % grid_cells.y, block / (grid_cells.x * grid_cells.y));
    tile_corner = ivec3(floor(in_grid((vec3(which) + 0.5 - 0.5 * vec3(grid_cells)) * grid_cell_size))) - 4;
#ifdef SHARED_SUMS
    uint used_nodes = first == end ? 0u : uint(tile_nodes);
    for (uint i = lane; i < used_nodes; i += lanes) {
        tile[0][i] = tile[1][i] = tile[2][i] = tile[3][i] = 0;
    }
    barrier();
#endif
    for (uint number = first + lane; number < end; number += lanes) {
        transfer(number);
    }
#ifdef SHARED_SUMS
    barrier();
    for (uint i = lane; i < used_nodes; i += lanes) {
        if (tile[3][i] != 0) {
            ivec3 node = tile_corner + ivec3(i % tile_side, i / tile_side % tile_side, i / (tile_side * tile_side));
            add_to_grid(node, ivec4(tile[0][i], tile[1][i], tile[2][i], tile[3][i]));
        }
    }
#endif
}
