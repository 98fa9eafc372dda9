// A body stores no colour, so that is worked out again from its number.
#include "body.glsl"
#include "galaxy.glsl"
#include "starlight.glsl"

uniform float softening;

Particle load_particle(uint slot, uint id) {
    Star star = body_star(id, softening);
    return star_particle(bodies[slot].pos, star.color, star.light);
}
