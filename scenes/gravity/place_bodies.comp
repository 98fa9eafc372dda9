#version 450 core
#include "body.glsl"
#include "galaxy.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

uniform uint count;
uniform float softening;

float mass_of(uint body) {
    if (start == START_PLANETS) {
        return body == 0u ? core_mass : 0.01 / float(count);
    }
    float each_has = 0.5 * float(count);
    return body < 2u ? core_mass : is_dark(body) ? halo_mass / (0.4 * each_has) : disc_mass / (0.6 * each_has);
}

void main() {
    if (!past_the_end()) {
        Star star = body_star(item(), softening);
        bodies[item()] = Body(star.pos, mass_of(item()), star.vel);
    }
}
