#version 450 core
// Turns a number of items that a kernel has counted into indirect dispatch commands. Each covers at
// most `span` items, and together they cover at most `most`, whatever was counted.
#include "lib/indirect.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;
layout(std430) readonly buffer Counted { uint counted[]; };
layout(std430) writeonly buffer Dispatches { DispatchCommand dispatches[]; };

uniform uint most;
uniform uint span;
uniform uint group_size;

void main() {
    if (!past_the_end()) {
        uint total = min(counted[0], most);
        dispatches[item()] = dispatch_for(min(total - min(total, item() * span), span), group_size);
    }
}
