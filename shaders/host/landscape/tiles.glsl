// The instance hook of a landscape's tiles.
#include "lib/instance.glsl"
#include "lib/landscape/land.glsl"
#include "lib/quaternion.glsl"

layout(std430) readonly restrict buffer LandTiles { vec4 land_tiles[]; };  // the middle of each, and its size

Instance instance_hook(uint slot, float time) {
    vec4 tile = land_tiles[slot];
    return Instance(compose(tile.xyz - view.eye, mat3(1.0), vec3(tile.w)), vec4(1.0), 1.0, tile);
}

// The steeper the land at its corners, the farther a draped tile reaches.
#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    vec4 tile = land_tiles[slot];
    float rise = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        rise = max(rise, abs(land_at(tile.xz + tile.w * (vec2(corner % 2, corner / 2) - 0.5)).height - tile.y));
    }
    return Bounds(tile.xyz - view.eye, length(vec2(tile.w, 1.5 * rise + 0.2 * tile.w)), 0u);
}
