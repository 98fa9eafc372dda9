#version 450 core
// Each row has its own mesh, which is the end of the sphere's triangles, and a changing number of
// instances. The sphere has 10 bands of 32 triangles from the top down, but 16 at each pole.
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;

struct Batch {
    uint first_vertex;
    uint first_triangle;
    uint triangles;
    uint first_instance;
    uint end_instance;
};
layout(std430) writeonly buffer Batches { Batch batches[]; };
uniform float time;

void main() {
    if (past_the_end()) {
        return;
    }
    uint row = item();
    uint bands_left_out = 6u - min(row * 3u / 4u, 6u);
    uint first_triangle = bands_left_out == 0u ? 0u : 32u * bands_left_out - 16u;
    uint instances = uint(12.0 + 4.9 * sin(time + 0.6 * float(row)));
    batches[row] = Batch(0u, first_triangle, 288u - first_triangle, 16u * row, 16u * row + instances);
}
