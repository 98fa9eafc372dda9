#version 450 core
// Spreads the gems' bounding spheres over a disc, as a sunflower does its seeds.
#include "lib/kernel.glsl"
#include "lib/random.glsl"

layout(local_size_x = 64) in;
layout(std430) writeonly buffer Gems { vec4 gems[]; };
uniform uint count;
uniform uint seed;

void main() {
    if (past_the_end()) {
        return;
    }
    Random random = random_for(seed, item());
    float angle = tau * float(item() * 2654435769u) / 4294967296.0;
    vec2 place = 24.0 * sqrt((float(item()) + 0.5) / float(count)) * circle(angle);
    float radius = min(between(random, 22.0, 36.0) / sqrt(float(count)), 2.0);
    gems[item()] = vec4(place.x, between(random, -0.4, 0.4), place.y, radius);
}
