// The belt's instance hook. No matrix is ever stored: each kernel (compute shader) that needs a
// rock's matrix computes it from the orbit and the time.
#include "orbit.glsl"
#include "ring.glsl"
#include "lib/batch.glsl"
#include "lib/instance.glsl"
#include "lib/kernel.glsl"
#include "lib/quaternion.glsl"

#ifdef PACKED
layout(std430) readonly restrict buffer Cells { Cell cells[]; };
layout(std430) readonly restrict buffer Batches { RockBatch batches[]; };

Orbit orbit_in(uint slot) {
    return unpack_orbit(cells[slot / 256u], batches[slot / 256u].rocks[slot % 256u]);
}
#else
layout(std430) readonly restrict buffer Orbits { Orbit orbits[]; };

Orbit orbit_in(uint slot) {
    return orbits[slot];
}
#endif

uniform vec3 anchor;  // a point of the ring's plane near the eye, relative to the eye
uniform vec3 anchor_outward;
uniform float anchor_radius;
uniform uint anchor_angle;
uniform float turns_at_radius_1;  // the orbital speed at a radius of 1, in turns per second
uniform float rock;
uniform uint shape_count;
uniform float mesh_radius;
uniform bool tinted;

// Kepler's third law: an orbit's period grows as its radius to the power of 1.5.
float turns_at(float radius, float time) {
    float slowness = inversesqrt(radius);
    return turns_at_radius_1 * time * slowness * slowness * slowness;
}

// Returns a rock's eye-relative centre. Working from the anchor keeps near rocks precise.
vec3 center_of(Orbit orbit, float time) {
    uint angle = orbit.start + (uint(fract(turns_at(orbit.radius, time)) * 2147483648.0) << 1u) - anchor_angle;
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
    Orbit orbit = orbit_in(slot);
    return Bounds(center_of(orbit, time), orbit.size / mesh_radius, (orbit.start & 255u) * shape_count >> 8u);
}

#ifdef PACKED
// Inner rocks overtake outer ones, so a batch's cell is slowly drawn out along the ring.
#define HAS_BATCHES
BatchBox batch_hook(uint batch, float time) {
    Cell cell = cells[batch];
    Orbit middle = Orbit(cell.radii.x + 0.5 * cell.radii.y, cell.start + cell.arc / 2u, cell.heights.x + 0.5 * cell.heights.y, 0.0);
    float outermost = cell.radii.x + cell.radii.y;
    float shear = 0.75 * turns_at(cell.radii.x, abs(time)) * cell.radii.y / cell.radii.x;
    float angle = tau * (float(cell.arc / 2u + 256u) / 4294967296.0 + shear + 1e-6 * turns_at(cell.radii.x, abs(time)));
    vec3 center = center_of(middle, time);
    vec3 outward = normalize(vec3(1.0, 0.0, 1.0) * (center - anchor + anchor_outward * anchor_radius));
    vec3 reach = vec3(0.5 * cell.radii.y + outermost * min(0.5 * angle * angle, 2.0), 0.5 * cell.heights.y, outermost * min(angle, 1.0));
    reach += 1e-5 * length(center) + 3e-5;  // for rounding
    return BatchBox(center, mat3(reach.x * outward, vec3(0.0, reach.y, 0.0), reach.z * vec3(outward.z, 0.0, -outward.x)),
                    cell.smallest * exp2(cell.doublings) / mesh_radius);
}
#endif

Instance instance_hook(uint slot, float time) {
    Orbit orbit = orbit_in(slot);
    vec3 center = center_of(orbit, time);
    Random random = Random(page_base + slot);
    float spin = between(random, 0.15, 0.6) * sqrt(rock / orbit.size);  // large rocks turn slowly
    vec2 half_turn = circle(pi * fract(unit(random) + spin * time / pi));
    vec4 tumble = vec4(direction(random) * half_turn.y, half_turn.x);  // a quaternion
    vec3 tint = tinted ? ring_color(orbit.radius + between(random, -0.5, 0.5)) * between(random, 0.8, 1.0) : vec3(1.0);
    return Instance(compose(center, rotation_rows(tumble), vec3(orbit.size / mesh_radius)), vec4(tint, 1.0),
                    past_the_planet(view.eye + center), tumble);
}
