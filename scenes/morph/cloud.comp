#version 450 core
// Moves each particle to a point of a point cloud. With too few points, neighbours share one.
#include "place.glsl"

struct CloudPoint {
    vec3 position;
    uint color;
};
layout(std430) readonly restrict buffer Cloud { CloudPoint cloud[]; };

uniform uint cloud_size;
uniform uint first_point;  // the buffer holds the points from this one on
uniform float scale;

void main() {
    if (!past_the_end()) {
        CloudPoint point = cloud[uint((double(item()) + 0.5) * double(cloud_size) / double(count)) - first_point];
        store(point.position, unpackUnorm4x8(point.color).rgb, scale);
    }
}
