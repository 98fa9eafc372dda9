#version 450 core
// Moves the tracers, by the method of tiled.comp. Only the first bodies pull them. Those are a fair
// sample, so each is made heavy enough to stand for the others. The two cores stand only for themselves.
#include "lib/kernel.glsl"
#include "newton.glsl"
#include "tracers.glsl"

layout(local_size_x = 256) in;

shared vec4 tile[256];

uniform uint pulling;

void main() {
    Tracer tracer = past_the_end() ? Tracer(vec3(0.0), 0u, vec3(0.0), 0.0) : tracers[slot()];
    vec3 place = drifted(tracer.pos, tracer.vel);
    vec3 acceleration = vec3(0.0);
    float stands_for = float(count - 2u) / float(max(pulling - 2u, 1u));
    for (uint first = 0u; first < pulling; first += 256u) {
        uint other = first + gl_LocalInvocationIndex;
        float weight = other < 2u ? 1.0 : other < pulling ? stands_for : 0.0;
        tile[gl_LocalInvocationIndex] = sources[other] * vec4(1.0, 1.0, 1.0, weight);
        barrier();
        for (uint i = 0u; i < 256u; ++i) {
            acceleration += pull(place, tile[i], softening);
        }
        barrier();
    }
    if (!past_the_end()) {
        tracer.vel += pace * dt * acceleration;
        tracer.pos = drifted(place, tracer.vel);
        tracers[slot()] = tracer;
    }
}
