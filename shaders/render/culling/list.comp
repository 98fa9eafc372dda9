#version 450 core
// Lists the instances that the hardware draws in this turn, and writes an indirect command for each
// bin, so that one multi-draw takes them all.
#include "lib/kernel.glsl"
#include "lib/draw_command.glsl"
#include "render/culling/listed.glsl"
#include "render/culling/turn.glsl"
#include "render/culling/views/views.glsl"
#include "render/instancing/source.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Listed { ListedInstance listed[]; };
layout(std430) writeonly restrict buffer Commands { DrawCommand commands[]; };
#ifdef WRITES_MOTION
layout(std430) writeonly restrict buffer Before { ListedBefore listed_before[]; };
#endif

// Draws the part of a bin that is in this turn's stretch of the sorted list.
DrawCommand command_for(uint number, uint start, uint end) {
    Bin bin = bins[number];
    Range range = ranges[first_range + number];
    uint indices = max(3u * bin.hardware_triangles, 1u);
    uint first = clamp(range.first, start, end);
    uint count = clamp(range.first + range.count, start, end) - first;
    return DrawCommand(indices, count, bin.first_index, 0, first - start);
}

void main() {
    uvec2 stretch = turn_stretch();
    uint index = flat_group() * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
    if (index < bin_count) {
        commands[index] = command_for(index, stretch.x, stretch.y);
    }
    uint entry = stretch.x + index;
    if (entry < stretch.y) {
        uint number;
        FIND_BIN(number, first_range, first, entry)
        Instance instance = as_shown(instance_now(sorted[entry]), bins[number], false);
        listed[index] = ListedInstance(instance.rows, instance.data, packUnorm4x8(instance.color), instance.sunlight);
#ifdef WRITES_MOTION
        Instance before = instance_before(sorted[entry], page_base + sorted[entry]);
        listed_before[index] = ListedBefore(before.rows, before.data);
#endif
    }
}
