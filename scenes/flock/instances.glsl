// The instance hook: it points each boid's z axis along its velocity, and banks it into its turn.
#include "boid.glsl"
#include "lib/color.glsl"
#include "lib/random.glsl"
#include "lib/instance.glsl"

layout(std430) readonly restrict buffer Boids { Boid boids[]; };

uniform float size;
uniform float colorful;

Instance instance_hook(uint slot, float time) {
    Boid boid = boids[slot];
    vec3 forward = normalize(boid.velocity + vec3(1e-6, 0.0, 0.0));
    vec3 left = normalize(cross(vec3(0.0, 1.0, 0.0), forward) + vec3(1e-6, 0.0, 0.0));
    vec2 bank = circle(boid.bank);
    left = bank.x * left - bank.y * cross(forward, left);
    vec3 position = boid.position + boid.velocity * (time - view.time);  // an earlier time gives motion
    mat4x3 columns = mat4x3(left * size, cross(forward, left) * size, forward * size, position - view.eye);

    // The colour shows the heading, so each stream has its own.
    vec3 hue = mix(mix(hex(0xffc23du), hex(0x9ff0ffu), smoothstep(-0.8, 0.8, forward.x)), hex(0xff6a5cu),
                   smoothstep(0.3, 1.0, forward.z));
    Random random = random_for(0u, boid.id);
    float phase = fract(unit(random) + 2.5 * time * between(random, 0.85, 1.15));  // of a wingbeat
    return Instance(transpose(columns), vec4(mix(vec3(1.0), hue, colorful), 1.0), 1.0, vec4(tau * phase));
}

#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    const float most_bent = 1.7;
    return Bounds(boids[slot].position - view.eye, size * most_bent, 0u);
}
