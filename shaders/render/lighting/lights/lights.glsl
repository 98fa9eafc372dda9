// The frame's local lights, and the bins that say which of them are near a pixel.
//
// The picture is cut into tiles, and the distance into slices. Each tile and each slice has a bit for
// every light, and a light can reach a point only if both have its bit (Drobot, "Improved Culling for
// Tiled and Clustered Rendering", 2017). No list can overflow, and the order is always the same.
#include "lib/view.glsl"

// src/render/lighting/lights.cpp has the same struct and numbers.
struct LocalLight {
    vec3 center;  // relative to the eye
    float range;  // 0 for an unused entry
    vec3 color;
    float radius;
};
const int light_tile_pixels = 32;
const int light_slices = 128;

uniform uint light_words;  // the length of one bin

int light_tile_columns() {
    return (int(view.size.x) + light_tile_pixels - 1) / light_tile_pixels;
}

// Six slices make a doubling of the distance.
int light_slice_at(float distance) {
    return int(clamp(6.0 * log2(max(distance, 1e-9)) + 36.0, 0.0, float(light_slices - 1)));
}
