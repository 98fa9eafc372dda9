#version 450 core
// Lists the chunks for sand.comp to simulate.
#include "lib/kernel.glsl"
#include "activity.glsl"
#include "chunk_list.glsl"

layout(local_size_x = 256) in;

uniform uint since;

void main() {
    if (!past_the_end() && activities[item()].restless >= since) {
        list_chunk(item(), (side * side * side / 8 + 255) / 256);
    }
}
