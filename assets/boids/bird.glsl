// The instance hook. Culling, the shadows and both rasterisers call it to learn where a bird is.
#include "boid.glsl"
#include "custom/gradient.glsl"
#include "custom/model.glsl"
#include "lib/instance.glsl"
#include "lib/math.glsl"

uniform float size;
uniform Gradient palette;

Instance instance_hook(uint slot, float time) {
    Boid boid = boids[slot];
    vec3 forward = normalize(boid.vel + vec3(1e-6, 0.0, 0.0));
    vec3 level = normalize(cross(vec3(0.0, 1.0, 0.0), forward) + vec3(1e-6, 0.0, 0.0));
    vec3 left = cos(boid.bank) * level - sin(boid.bank) * cross(forward, level);
    vec3 place = boid.pos + boid.vel * (time - view.time);  // it is also asked about the last frame

    Instance instance = instance_from(model_from(size * left, size * cross(forward, left), size * forward, place));
    instance.color = color_at(palette, 0.5 + 0.5 * forward.x);
    instance.data.x = tau * fract(0.618 * float(boid.id % 1000u) + 2.5 * time);  // the phase of its wings
    return instance;
}

// Culling needs only a sphere, which is cheaper than the matrix. It has room for raised wings.
#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    return Bounds(boids[slot].pos - view.eye, 1.2 * size, 0u);
}
