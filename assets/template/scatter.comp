#version 450 core
// Runs once: spreads the scales evenly over the body.
#include "lib/kernel.glsl"  // item(), past_the_end()
#include "lib/random.glsl"
#include "scales.glsl"

layout(local_size_x = 256) in;

uniform uint count;  // declared in scene.toml
uniform uint seed;   // every scene has this one

void main() {
    // Work groups come whole, so the last one has invocations to spare.
    if (past_the_end()) {
        return;
    }
    uint i = item();
    Random random = random_for(seed, i);

    float along = float(i) / float(count);
    // Turning by the golden ratio leaves no gaps and no rows, as in a pine cone. A uint wraps
    // round at 2^32, so this stays exact for millions of scales.
    float around = float(i * 2654435769u) / 4294967296.0;
    float shade = fract(along + between(random, -0.02, 0.02));
    scales[i] = Scale(along, around, shade, between(random, 0.85, 1.15));
}
