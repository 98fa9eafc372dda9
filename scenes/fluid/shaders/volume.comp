#version 450 core
// Copies the density into a texture, for rays to march through. Each texel also gets the depth of the
// liquid above it, and the height of its whole column. An invocation has one column.
#include "solids.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;

layout(std430) readonly restrict buffer Nodes { vec4 nodes[]; };
layout(rgba16f) uniform writeonly image3D volume;

// Beside a wall the nodes one cell in are read, since those on it are half solid.
float density_at(ivec3 node) {
    ivec3 first = ivec3(in_grid(tank_low()) + 1.5);
    node = clamp(node, first, cells);
    return obstacle_distance(place_of(node)) < 0.0 ? -1.0 : min(nodes[node_number(node)].w, 1.0);
}

void main() {
    if (past_the_end()) {
        return;
    }
    ivec3 node = ivec3(item() % uint(cells.x + 3), 0, item() / uint(cells.x + 3));
    float height = 0.0;
    for (node.y = 0; node.y < cells.y + 3; ++node.y) {
        height += cell * smoothstep(0.1, 0.9, abs(density_at(node)));
    }
    float above = 0.0, density = 0.0;
    for (node.y = cells.y + 2; node.y >= 0; --node.y) {
        float found = density_at(node);
        density = found < 0.0 ? density : found;  // the obstacle counts as whatever is above it
        above += cell * smoothstep(0.1, 0.9, density);
        imageStore(volume, node, vec4(density, above, height, 0.0));
    }
}
