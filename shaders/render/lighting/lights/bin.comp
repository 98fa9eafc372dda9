#version 450 core
// Fills the lights' bins. An invocation tests 32 lights against one slice or one tile.
#include "lib/kernel.glsl"
#include "render/lighting/lights/lights.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer LocalLights { LocalLight local_lights[]; };
layout(std430) writeonly restrict buffer LightBins { uint light_bins[]; };

// A tile sees a narrow frustum. The sphere must reach the inner side of each of its four planes.
bool touches_tile(vec3 center, float range, int tile) {
    vec2 corner = vec2(tile % light_tile_columns(), tile / light_tile_columns()) * float(light_tile_pixels);
    vec2 low = (corner - 1.0 - 0.5 * view.size) * view.pixel_size;  // with a pixel to spare for the jitter
    vec2 high = low + float(light_tile_pixels + 2) * view.pixel_size;
    vec2 beyond = max((low * center.z - center.xy) * inversesqrt(1.0 + low * low),
                      (center.xy - high * center.z) * inversesqrt(1.0 + high * high));
    return max(beyond.x, beyond.y) <= range;
}

bool touches_slice(vec3 center, float range, int slice) {
    return center.z + range > 0.0 && light_slice_at(center.z - range) <= slice && slice <= light_slice_at(center.z + range);
}

void main() {
    if (past_the_end()) {
        return;
    }
    int bin = int(item() / light_words);
    uint bits = 0u;
    for (uint i = 0u; i < 32u; ++i) {
        LocalLight lamp = local_lights[32u * (item() % light_words) + i];
        vec3 center = lamp.center * mat3(view.right, view.up, view.forward);
        bool touches = bin < light_slices ? touches_slice(center, lamp.range, bin)
                                          : touches_tile(center, lamp.range, bin - light_slices);
        bits |= uint(touches && lamp.range > 0.0) << i;
    }
    light_bins[item()] = bits;
}
