#version 450 core
// The first half of baking a distance field. Each triangle gives its exact distance to the voxels
// near it, and marks where it cuts the rows of voxels along each axis.
#include "compute/field_voxel.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;

struct Triangle {
    float coordinates[9];
};
layout(std430) readonly restrict buffer Triangles { Triangle triangles[]; };
layout(std430) restrict buffer Voxels { Voxel voxels[]; };

vec3 corner(int number) {
    return vec3(triangles[slot()].coordinates[3 * number], triangles[slot()].coordinates[3 * number + 1],
                triangles[slot()].coordinates[3 * number + 2]);
}

// In these, the point that is measured from is the origin.
float distance_to_edge(vec3 from, vec3 to) {
    vec3 along = to - from;
    return length(from + along * clamp(-dot(from, along) / max(dot(along, along), 1e-20), 0.0, 1.0));
}

void touch(ivec3 voxel, vec3 a, vec3 b, vec3 c) {
    // Each component of these is a barycentric weight of the point, seen along that axis.
    vec3 for_a = cross(b, c), for_b = cross(c, a), for_c = cross(a, b);
    vec3 normal = cross(b - a, c - a);
    bool is_over = min(dot(for_a, normal), min(dot(for_b, normal), dot(for_c, normal))) > 1e-12;
    float distance = is_over ? abs(dot(a, normalize(normal)))
                             : min(distance_to_edge(a, b), min(distance_to_edge(b, c), distance_to_edge(c, a)));
    if (distance < band) {
        atomicMax(voxels[number_of(voxel)].nearness, floatBitsToUint(band - distance));
    }
    for (int axis = 0; axis < 3; ++axis) {
        vec3 weights = vec3(for_a[axis], for_b[axis], for_c[axis]);
        if (all(greaterThan(weights * normal[axis], vec3(0.0)))) {
            // Every voxel of the row gets the same weights, so just one of them finds the cut.
            vec3 places = vec3(corner(0)[axis], corner(1)[axis], corner(2)[axis]);
            if (int(ceil(dot(weights, places) / dot(weights, vec3(1.0)))) == voxel[axis]) {
                atomicAdd(voxels[number_of(voxel)].crossings[axis], normal[axis] < 0.0 ? 1 : -1);
            }
        }
    }
}

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 a = corner(0), b = corner(1), c = corner(2);
    ivec3 low = max(ivec3(ceil(min(a, min(b, c)) - band)), 0);
    ivec3 box = min(ivec3(max(a, max(b, c)) + band), size - 1) - low + 1;
    for (int i = 0; i < box.x * box.y * box.z; ++i) {
        ivec3 voxel = low + ivec3(i % box.x, i / box.x % box.y, i / (box.x * box.y));
        touch(voxel, a - voxel, b - voxel, c - voxel);
    }
}
