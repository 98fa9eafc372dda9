#version 450 core
// Poses every skeleton. An invocation takes one bone of one character, or four of its morph weights.
// It walks up to the root by itself, so that no invocation has to wait for its parent's.
#include "lib/kernel.glsl"
#include "lib/skinning.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer Playbacks { vec4 playbacks[]; };
layout(std430) readonly restrict buffer Parents { int parents[]; };
layout(rgba32f) uniform writeonly restrict image2D posed;

uniform sampler2D local_poses;
uniform uint pose_width;
uniform uint bone_count;

vec4 local_texel(int column, float row) {
    return textureLod(local_poses, (vec2(column, row) + 0.5) / vec2(textureSize(local_poses, 0)), 0.0);
}

// A matrix is kept as its top three rows, so products are written the other way round.
mat3x4 local_matrix(int bone, float row) {
    return mat3x4(local_texel(3 * bone, row), local_texel(3 * bone + 1, row), local_texel(3 * bone + 2, row));
}

mat3x4 posed_matrix(int bone, float row) {
    mat3x4 matrix = local_matrix(bone, row);
    for (int above = parents[bone]; above >= 0; above = parents[above]) {
        matrix = mat4(matrix) * local_matrix(above, row);
    }
    return matrix;
}

void main() {
    if (past_the_end()) {
        return;
    }
    uint jobs_each = pose_width - 2u * bone_count;
    uint job = item() % jobs_each;
    uint start = item() / jobs_each * pose_width;
    vec4 playing = playbacks[item() / jobs_each];
    if (job >= bone_count) {
        int column = int(2u * bone_count + job);
        imageStore(posed, folded(start + uint(column)), mix(local_texel(column, playing.x), local_texel(column, playing.y), playing.z));
        return;
    }
    mat3x4 matrix = posed_matrix(int(job), playing.x);
    if (playing.z > 0.0) {
        matrix += (posed_matrix(int(job), playing.y) - matrix) * playing.z;
    }
    for (uint i = 0u; i < 3u; ++i) {
        imageStore(posed, folded(start + 3u * job + i), matrix[i]);
    }
}
