// The belt's instance hook. No matrix is ever stored: each kernel (compute shader) that needs a
// rock's matrix computes it from the orbit and the time.
#include "orbit.glsl"
#include "ring.glsl"
#include "lib/instance.glsl"
#include "lib/quaternion.glsl"

layout(std430) readonly restrict buffer Orbits { Orbit orbits[]; };

uniform vec3 anchor;  // a point of the ring's plane near the eye, relative to the eye
uniform vec3 anchor_outward;
uniform float anchor_radius;
uniform uint anchor_angle;
uniform float turns_at_radius_1;  // the orbital speed at a radius of 1, in turns per second
uniform float rock;
uniform uint shape_count;
uniform float mesh_radius;
uniform bool tinted;

// Returns a rock's eye-relative centre. Working from the anchor keeps near rocks precise.
vec3 center_of(Orbit orbit, float time) {
    float slowness = inversesqrt(orbit.radius);  // Kepler's third law: period grows as radius^1.5
    float turns = turns_at_radius_1 * time * slowness * slowness * slowness;
    uint angle = orbit.start + (uint(fract(turns) * 2147483648.0) << 1u) - anchor_angle;
    float half_angle = float(int(angle)) * (pi / 4294967296.0);
    // A GPU's sin() has a fixed absolute error, so small angles use a Taylor series instead.
    float sine = abs(half_angle) < 0.03 ? half_angle * (1.0 - square(half_angle) / 6.0) : sin(half_angle);
    float chord = 2.0 * orbit.radius * sine;
    vec3 onward = vec3(anchor_outward.z, 0.0, -anchor_outward.x);
    return anchor + vec3(0.0, orbit.height, 0.0) + anchor_outward * (orbit.radius - anchor_radius - chord * sine) +
           onward * (chord * cos(half_angle));
}

#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    Orbit orbit = orbits[slot];
    return Bounds(center_of(orbit, time), orbit.size / mesh_radius, (orbit.start & 255u) * shape_count >> 8u);
}

Instance instance_hook(uint slot, float time) {
    Orbit orbit = orbits[slot];
    vec3 center = center_of(orbit, time);
    Random random = Random(orbit.start ^ floatBitsToUint(orbit.height));
    float spin = between(random, 0.15, 0.6) * sqrt(rock / orbit.size);  // large rocks turn slowly
    vec2 half_turn = circle(pi * fract(unit(random) + spin * time / pi));
    vec4 tumble = vec4(direction(random) * half_turn.y, half_turn.x);  // a quaternion
    vec3 tint = tinted ? ring_color(orbit.radius + between(random, -0.5, 0.5)) * between(random, 0.8, 1.0) : vec3(1.0);
    return Instance(compose(center, rotation_rows(tumble), vec3(orbit.size / mesh_radius)), vec4(tint, 1.0),
                    past_the_planet(view.eye + center), tumble);
}
