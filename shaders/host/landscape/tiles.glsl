// The instance hook of a landscape's tiles.
#include "lib/instance.glsl"
#include "lib/quaternion.glsl"

layout(std430) readonly restrict buffer LandTiles { vec4 land_tiles[]; };  // the middle of each, and its size

Instance instance_hook(uint slot, float time) {
    vec4 tile = land_tiles[slot];
    return Instance(compose(tile.xyz - view.eye, mat3(1.0), vec3(tile.w)), vec4(1.0), 1.0, tile);
}
