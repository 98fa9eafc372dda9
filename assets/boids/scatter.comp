#version 450 core
// Runs once: starts the birds in a ring that already circles.
#include "boid.glsl"
#include "lib/curl_noise.glsl"
#include "lib/kernel.glsl"
#include "lib/random.glsl"

layout(local_size_x = 256) in;

uniform uint seed;
uniform float speed;

void main() {
    if (past_the_end()) {
        return;
    }
    Random random = random_for(seed, item());
    vec3 outward = vec3(circle(tau * unit(random)), 0.0).xzy;
    vec3 place = 0.55 * outward + direction(random) * sqrt(unit(random)) * vec3(0.2, 0.3, 0.2);
    for (int fold = 0; fold < 12; ++fold) {
        place += 0.04 * curl_noise(1.1 * place, float(seed % 256u));
    }
    // Indexing by slot() lets Myriad split a very large buffer into pages.
    boids[slot()] = Boid(place * home, item(), speed * cross(outward, vec3(0.0, 1.0, 0.0)), 0.0);
}
