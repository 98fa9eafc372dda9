#version 450 core
// The second half of baking a distance field, which runs once for each axis.
//
// Squared distances add up over the axes, so three searches along rows find the nearest voxel of the
// surface. And a voxel is inside if a ray from it leaves the mesh more often than it enters. A hole in
// the mesh fools one ray, so the rays in all six directions vote.
#include "compute/field_voxel.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

layout(std430) readonly restrict buffer Voxels { Voxel voxels[]; };
layout(std430) readonly restrict buffer Before { vec2 before[]; };  // the squared distance, and the votes
layout(std430) writeonly restrict buffer After { vec2 after[]; };
layout(r32f) uniform writeonly image3D field;

uniform int axis;
uniform float spacing;

float near_distance(Voxel voxel) {
    return band - uintBitsToFloat(voxel.nearness);
}

void main() {
    if (past_the_end()) {
        return;
    }
    int own = int(item());
    ivec3 voxel = ivec3(own % size.x, own / size.x % size.y, own / (size.x * size.y));
    int stride = ivec3(1, size.x, size.x * size.y)[axis];
    float squared = 1e12;
    ivec2 windings = ivec2(0);
    for (int offset = -voxel[axis]; offset < size[axis] - voxel[axis]; ++offset) {
        Voxel other = voxels[own + offset * stride];
        float so_far = axis > 0 ? before[own + offset * stride].x : near_distance(other) < 0.6 ? 0.0 : 1e12;
        squared = min(squared, so_far + float(offset * offset));
        windings += other.crossings[axis] * ivec2(offset <= 0, offset > 0);
    }
    float votes = (axis > 0 ? before[own].y : 0.0) + float(windings.x != 0) + float(windings.y != 0);
    after[own] = vec2(squared, votes);
    if (axis == 2) {
        float distance = voxels[own].nearness > 0u ? near_distance(voxels[own]) : max(sqrt(squared), band);
        imageStore(field, voxel, vec4(spacing * (votes >= 4.0 ? -distance : distance)));
    }
}
