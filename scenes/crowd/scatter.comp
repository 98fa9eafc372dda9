#version 450 core
// Starts the walkers like the seeds of a sunflower, which never overlap.
#include "walker.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Walkers { Walker walkers[]; };

uniform uint seed;
uniform uint count;
uniform float room;

void main() {
    if (past_the_end()) {
        return;
    }
    Random random = random_for(seed, item());
    float golden_turns = float(item() * 2654435769u) / 4294967296.0;
    vec2 place = field * sqrt(float(item() + 10u) / float(count + 10u)) * circle(tau * golden_turns);
    place += 0.4 * max(0.85 * room - 1.0, 0.0) * width * unit(random) * circle(tau * unit(random));

    uint gait = random_gait(random);
    uint clip = uint(gaits[gait]);
    walkers[slot()] = Walker(vec3(place.x, land_at(place).height, place.y), between(random, -1.6, 1.6), vec2(unit(random)),
                             0.0, 1.0, item(), clip | clip << 10 | gait << 20, between(random, 0.0, 8.0), 0.0);
}
