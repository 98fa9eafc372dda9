// How each instance's matrix has changed since the last frame: three texels for each instance. It is
// a texture, because OpenGL 4.5 promises a vertex shader those but no storage block.

ivec2 matrix_motion_texel(uint instance, int row) {
    const uint instances_in_a_line = 1024u;  // as in src/render/instancing/instance_motion.cpp
    return ivec2(3u * (instance % instances_in_a_line) + uint(row), instance / instances_in_a_line);
}

#ifdef HAS_MATRIX_MOTION
uniform sampler2D matrix_motion;

// Returns the last frame's matrix minus this frame's.
mat3x4 matrix_motion_of(uint instance) {
    return mat3x4(texelFetch(matrix_motion, matrix_motion_texel(instance, 0), 0),
                  texelFetch(matrix_motion, matrix_motion_texel(instance, 1), 0),
                  texelFetch(matrix_motion, matrix_motion_texel(instance, 2), 0));
}
#else
mat3x4 matrix_motion_of(uint instance) {
    return mat3x4(0.0);
}
#endif
