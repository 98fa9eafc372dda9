// Declarations shared by the kernels that place particles in a shape, a picture or a point cloud.
#include "lib/kernel.glsl"
#include "lib/packed.glsl"
#include "lib/random.glsl"
#include "look.glsl"

layout(local_size_x = 256) in;

uniform uint count;
uniform uint seed;

#ifdef PACKED
// One segment of the particles, which src/compute/point_packer.hpp then sorts and packs.
struct LoosePoint {
    vec3 position;
    uint look;
};
layout(std430) writeonly restrict buffer LoosePoints { LoosePoint loose_points[]; };
uniform uint first_item;

void store(vec3 position, vec3 srgb, float scale) {
    loose_points[item() - first_item] = LoosePoint(position, pack_look(srgb, scale));
}
#else
layout(std430) writeonly restrict buffer Points { Float3 points[]; };
layout(std430) writeonly restrict buffer Looks { uint looks[]; };

void store(vec3 position, vec3 srgb, float scale) {
    points[slot()] = pack(position);
    looks[slot()] = pack_look(srgb, scale);
}
#endif
