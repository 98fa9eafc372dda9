// Where a chunk is, seen from the eye. Whole chunks are subtracted as integers first, so nothing
// jitters however far the eye has flown, and the nearest of a chunk's copies is the one drawn.
#include "voxels/cell.glsl"

uniform ivec3 eye_chunk;
uniform vec3 eye_in_chunk;

// Whole numbers, counted from the corner of the eye's chunk.
vec3 chunk_corner(uint key) {
    return vec3((((unpack3(key, 8) - eye_chunk + 128) & 255) - 128) * side);
}
