#version 450 core
// The least that a kernel can do with memory. Its speed is the ceiling for those that do more.
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

layout(std430) readonly restrict buffer Source { uvec4 source[]; };
layout(std430) writeonly restrict buffer Target { uvec4 target[]; };

void main() {
    if (!past_the_end()) {
        target[slot()] = source[slot()];
    }
}
