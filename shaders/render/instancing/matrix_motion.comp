#version 450 core
// Compares each instance's matrix with a copy from the last frame, and renews the copy.
#include "compute/elements.glsl"
#include "lib/kernel.glsl"
#include "render/instancing/matrix_motion.glsl"

layout(local_size_x = 256) in;
layout(std430) restrict buffer LastMatrices { mat3x4 last_matrices[]; };
layout(rgba16f) uniform writeonly restrict image2D changes;

uniform uint known;  // the instances from here on weren't there in the last frame

#ifndef MODEL_WORD
#define MODEL_WORD 0
#endif

void main() {
    if (past_the_end()) {
        return;
    }
    mat3x4 rows;
    for (int i = 0; i < 12; ++i) {
        rows[i / 4][i % 4] = element_float(slot(), MODEL_WORD + i);
    }
    for (int row = 0; row < 3; ++row) {
        imageStore(changes, matrix_motion_texel(item(), row),
                   item() < known ? last_matrices[slot()][row] - rows[row] : vec4(0.0));
    }
    last_matrices[slot()] = rows;
}
