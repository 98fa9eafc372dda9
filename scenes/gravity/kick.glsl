// What the kernels that move the bodies share.
#include "body.glsl"
#include "newton.glsl"

void kick_and_drift(uint i, vec3 acceleration) {
    bodies[i].vel += pace * dt * acceleration;
    bodies[i].pos = drifted(sources[i].xyz, bodies[i].vel);
}
