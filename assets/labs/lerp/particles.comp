#version 450 core
// Gives each particle a start on a ball, a goal on a wavy ring, and a t that swings between them.
#include "lib/kernel.glsl"
#include "lib/math.glsl"

layout(local_size_x = 64) in;

struct Particle {
    vec3 start;
    float t;
    vec3 goal;
};
layout(std430) writeonly buffer Particles { Particle particles[]; };
uniform uint count;
uniform float time;

void main() {
    if (past_the_end()) {
        return;
    }
    float share = (float(item()) + 0.5) / float(count);
    float angle = tau * float(item() * 2654435769u) / 4294967296.0;
    vec2 around = circle(angle);

    float height = 1.0 - 2.0 * share;
    vec3 start = 3.5 * vec3(around * sqrt(1.0 - height * height), height).xzy;
    vec2 tube = 1.1 * circle(tau * share);
    vec3 goal = vec3(around * (8.5 - tube.x), tube.y + sin(5.0 * angle)).xzy;
    float t = saturate(0.5 - 0.9 * cos(0.9 * time + 0.4 + 1.6 * share));
    particles[item()] = Particle(start, t, goal);
}
