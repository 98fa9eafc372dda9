#version 450 core
#include "galaxy.glsl"
#include "lib/kernel.glsl"
#include "tracers.glsl"

layout(local_size_x = 256) in;

uniform float softening;

void main() {
    if (!past_the_end()) {
        Random random = random_for(seed + 1u, item());
        Star star = in_galaxy(disc_star(random, softening), item() % 2u);
        tracers[slot()] = Tracer(star.pos, packUnorm4x8(vec4(star.color, 0.0)), star.vel, star.light);
    }
}
