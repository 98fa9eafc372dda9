// The instance hook of `particle_mesh`. Every slot of the pool is an instance. A free one is put far
// out of sight, where culling drops it, so the CPU never needs to know how many are alive.
#include "over_life.glsl"
#include "lib/color.glsl"
#include "lib/instance.glsl"
#include "lib/quaternion.glsl"
#include "lib/random.glsl"

layout(std430) readonly restrict buffer States { State states[]; };

uniform float tumble;
uniform bool ground;

#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    State state = states[slot];
    if (state.age < 0.0 || (state.tag & (is_child | is_trail)) != 0u) {
        return Bounds(-1e9 * view.forward, 0.0, 0u);
    }
    // A mesh can't fade, so it shrinks instead.
    float size = parent.size * ramp_at(1u, life_of(state)).a * ramp_at(0u, life_of(state)).a;
    vec3 place = state.position + state.velocity * (time - view.time);  // an earlier time gives motion
    place.y = ground ? max(place.y, 0.12 * size) : place.y;
    return Bounds(place - view.eye, size, 0u);
}

Instance instance_hook(uint slot, float time) {
    State state = states[slot];
    Bounds bounds = bounds_hook(slot, time);
    vec3 place = bounds.center + view.eye;

    // It turns with the way that it has gone, so it lies still when it stops. On the ground it lies flat.
    Random random = random_for(slot, state.tag);
    float angle = tau * unit(random) + tumble * dot(place, direction(random));
    vec3 axis = direction(random);
    axis.xz *= ground ? mix(0.08, 1.0, smoothstep(0.0, 3.0 * parent.size, place.y)) : 1.0;
    axis.y += 0.5 * sign(axis.y);
    mat3 rotation = rotation_rows(vec4(normalize(axis + 1e-6) * sin(0.5 * angle), cos(0.5 * angle)));

    vec3 color = linear_to_srgb(ramp_at(0u, life_of(state)).rgb) * tint_of(state.tag);
    return Instance(compose(bounds.center, rotation, vec3(bounds.scale)), vec4(color, 1.0), 1.0, vec4(0.0));
}
