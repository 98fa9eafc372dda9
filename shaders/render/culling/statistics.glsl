// What culling kept of a set: CullStats, in src/render/culling/culling.hpp.
#include "lib/draw_command.glsl"

struct KeptCounts {
    uint in_frustum, by_hardware, by_compute, as_points, crowded_out;
};

layout(std430) buffer InstancesDrawn { DrawCommand instances_drawn[]; };
layout(std430) buffer CullStats { KeptCounts kept[]; };
