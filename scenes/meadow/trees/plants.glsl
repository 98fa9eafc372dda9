// The instance hook of the trees, or of a user's own plants. It asks the wind how far each bends.
#include "scenes/meadow/wind.glsl"
#include "lib/instance.glsl"

struct Plant {
    mat3x4 model;
    uint shape;
    uint color;
    float height;
};

layout(std430) readonly restrict buffer Plants { Plant plants[]; };

// `data` gets how far a point moves, in the mesh's own space, for each square of its height.
Instance instance_hook(uint slot, float time) {
    Plant plant = plants[slot];
    vec2 place = origin_of(plant.model).xz;
    float gust = gust_at(place, time - 0.4);  // a tree is slower than grass
    float swing = time * 5.0 * inversesqrt(1.0 + plant.height) + tau * cell_noise(7.0 * place);
    vec2 bend = wind * (downwind * gust * (0.035 + 0.012 * sin(swing)) + 0.005 * circle(0.8 * swing));
    bool is_flat = determinant(mat3(plant.model)) == 0.0;
    vec3 offset = is_flat ? vec3(0.0) : vec3(bend.x, 0.0, bend.y) * inverse(mat3(plant.model)) / plant.height;
    return Instance(relative_to_eye(plant.model), vec4(unpackUnorm4x8(plant.color).rgb, 1.0), 1.0, vec4(offset, 0.0));
}

#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    Plant plant = plants[slot];
    return Bounds(origin_of(plant.model) - view.eye, (1.0 + 0.08 * wind) * largest_stretch(plant.model), plant.shape);
}
