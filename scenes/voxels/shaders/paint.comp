#version 450 core
// Sets a list of the sandbox's cells.
#include "lib/kernel.glsl"
#include "activity.glsl"

layout(local_size_x = 64) in;
layout(r32ui) uniform restrict uimage3D cells;
layout(std430) readonly restrict buffer Places { ivec4 places[]; };

uniform uint paint;
uniform bool only_into_air;
uniform uint step_number;
uniform uint version;

void main() {
    if (past_the_end()) {
        return;
    }
    ivec3 at = places[item()].xyz;
    if (!only_into_air || imageLoad(cells, at).r == 0u) {
        imageStore(cells, at, uvec4(paint));
        mark_around(at, at, Activity(step_number + 1u, version));
    }
}
