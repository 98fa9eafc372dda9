// The points that are to be packed, and a parallel reduction that finds a work group's extremes.
#include "lib/kernel.glsl"
#include "lib/packed_points.glsl"

layout(local_size_x = 256) in;

struct LoosePoint {
    vec3 position;
    uint look;
};
layout(std430) readonly restrict buffer LoosePoints { LoosePoint loose_points[]; };

uniform uint point_count;

Point loose_point(uint index) {
    return Point(loose_points[index].position, unpackUnorm4x8(loose_points[index].look));
}

shared Point lowest[256];
shared Point highest[256];

// Leaves the extremes of all invocations' points in lowest[0] and highest[0].
void find_extremes(Point own) {
    uint lane = gl_LocalInvocationID.x;
    lowest[lane] = highest[lane] = own;
    for (uint stride = 128u; stride > 0u; stride /= 2u) {
        barrier();
        if (lane < stride) {
            Point low = lowest[lane + stride], high = highest[lane + stride];
            lowest[lane] = Point(min(lowest[lane].position, low.position), min(lowest[lane].look, low.look));
            highest[lane] = Point(max(highest[lane].position, high.position), max(highest[lane].look, high.look));
        }
    }
    barrier();
}
