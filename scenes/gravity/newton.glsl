// Newton's law, with the gravitational constant as 1, and the two halves of a leapfrog step. A body
// drifts for half a step, is kicked by the pull there, and drifts for the other half. That keeps the
// energy from creeping away, with one sum of forces a step.

layout(std430) restrict buffer Sources { vec4 sources[]; };  // a place and a mass

uniform uint count;
uniform float softening;
uniform float pace;
uniform float dt;

// Returns the acceleration that `source` gives to something at `place`. A body's own is 0.
vec3 pull(vec3 place, vec4 source, float softness) {
    vec3 to = source.xyz - place;
    float nearness = inversesqrt(fma(to.x, to.x, fma(to.y, to.y, fma(to.z, to.z, softness * softness))));
    return to * ((source.w * nearness) * (nearness * nearness));
}

vec3 drifted(vec3 place, vec3 velocity) {
    return place + 0.5 * pace * dt * velocity;
}
