#version 450 core
// A prefix sum within each work group, by doubling the reach in each round (Hillis and Steele).
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

layout(std430) restrict buffer Numbers { uint numbers[]; };
layout(std430) writeonly restrict buffer BlockSums { uint block_sums[]; };

shared uint sums[gl_WorkGroupSize.x];

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint own = past_the_end() ? 0u : numbers[item()];
    uint sum = own;
    for (uint reach = 1; reach < gl_WorkGroupSize.x; reach *= 2) {
        sums[lane] = sum;
        barrier();
        sum += lane >= reach ? sums[lane - reach] : 0u;
        barrier();
    }
    if (!past_the_end()) {
        numbers[item()] = sum - own;
    }
    if (lane == gl_WorkGroupSize.x - 1) {
        block_sums[item() / gl_WorkGroupSize.x] = sum;
    }
}
