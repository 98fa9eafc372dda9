#version 450 core
// A fixed amount of arithmetic. Saved results are compared by its time, so it must never change.
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Result { uint result[]; };

void main() {
    uint value = item() + 1u;
    for (int i = 0; i < 256; ++i) {
        value = value * 747796405u ^ value >> 15u;
    }
    if (value == 1u) {
        result[0] = item();  // the compiler can't drop work that may end up here
    }
}
