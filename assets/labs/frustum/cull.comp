#version 450 core
// Appends each gem that your function keeps to a list, and counts it in the draw's command.
#include "answer.glsl"
#include "frustum.glsl"
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;
layout(std430) readonly buffer Gems { vec4 gems[]; };
layout(std430) writeonly buffer Survivors { vec4 survivors[]; };
layout(std430) buffer Commands { DrawCommand commands[]; };  // cleared before each run
uniform uint index_count;

void main() {
    if (past_the_end()) {
        return;
    }
    if (item() == 0u) {
        commands[0].index_count = index_count;
    }
    vec4 gem = gems[item()];
    if (is_visible(frustum_planes(), gem.xyz, gem.w)) {
        survivors[atomicAdd(commands[0].instance_count, 1u)] = gem;
    }
}
