// The nearest face in each pixel, as small_faces.comp finds it. Three layers each have a word with the
// same 22 bits of depth above a third of the face's look. The nearest face has the greatest word in all
// three, so 32-bit atomics settle everything in one pass.
#include "lib/view.glsl"
#include "chunk_place.glsl"

// The world is within 8,192 cells of its middle, which leaves 256 steps of depth for each cell.
float farthest_face() {
    return 8192.0 - dot(eye_from_middle, view.forward);
}

uvec3 pack_nearest_face(float ahead, uint look) {
    uint depth = uint(256.0 * (farthest_face() - ahead)) << 10;
    return depth | uvec3(bits(look, 0, 9), bits(look, 12, 8), bits(look, 20, 8) | uint(bits(look, 28, 4) != 0u) << 8);
}

uint unpack_look(uvec3 words) {
    return bits(words.x, 0, 9) | bits(words.y, 0, 8) << 12 | bits(words.z, 0, 9) << 20;
}

float unpack_distance(uvec3 words) {
    return farthest_face() - (float(words.x >> 10) + 0.5) / 256.0;
}
