#version 450 core
// Turns each node's momentum into a velocity, and applies gravity, the pointer and the solids to it.
#include "fixed_point.glsl"
#include "solids.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;

layout(std430) restrict buffer Sums { ivec4 sums[]; };
layout(std430) writeonly restrict buffer Nodes { vec4 nodes[]; };

struct Rod {
    vec3 place;
    vec3 axis;
    vec3 velocity;
    float radius;
};
uniform Rod rod;
uniform float dt;
uniform float gravity;
uniform vec3 down;
uniform float viscosity;

// The liquid may leave a solid, but not enter it. Water slips along it, and honey sticks.
vec3 beside_solid(vec3 velocity, vec3 normal, vec3 of_solid) {
    vec3 relative = velocity - of_solid;
    return of_solid + (relative - min(dot(relative, normal), 0.0) * normal) * (1.0 - viscosity);
}

vec3 beside_solids(vec3 velocity, vec3 place) {
    if (obstacle_distance(place) < 0.3 * cell) {
        velocity = beside_solid(velocity, obstacle_normal(place), vec3(0.0, obstacle_speed, 0.0));
    }
    for (int axis = 0; axis < 3; ++axis) {
        vec3 normal = mat3(1.0)[axis];
        if (place[axis] < tank_low()[axis] + 0.5 * cell) {
            velocity = beside_solid(velocity, normal, vec3(axis == 0 ? paddle.y : 0.0, 0.0, 0.0));
        } else if (axis == 1 && place.y > tank_high().y - 0.5 * cell) {
            velocity.y = min(velocity.y, 0.0);  // nothing sticks to the lid
        } else if (place[axis] > tank_high()[axis] - 0.5 * cell) {
            velocity = beside_solid(velocity, -normal, vec3(0.0));
        }
    }
    return velocity;
}

void main() {
    if (past_the_end()) {
        return;
    }
    ivec4 sum = sums[item()];
    if (sum.w <= 0) {
        nodes[item()] = vec4(0.0);
        if (sum != ivec4(0)) {
            sums[item()] = ivec4(0);
        }
        return;
    }
    sums[item()] = ivec4(0);
    uvec3 size = uvec3(cells + 3);
    vec3 place = place_of(ivec3(item() % size.x, item() / size.x % size.y, item() / (size.x * size.y)));
    vec3 velocity = vec3(sum.xyz) / float(sum.w) * cell / dt + gravity * dt * down;

    float from_rod = length(cross(place - rod.place, rod.axis));
    if (from_rod < rod.radius) {
        velocity = mix(velocity, rod.velocity, saturate(40.0 * dt * (1.0 - from_rod / rod.radius)));
    }
    velocity *= min(fastest * cell / dt / max(length(velocity), 1e-9), 1.0);
    nodes[item()] = vec4(beside_solids(velocity, place), float(sum.w) / (8.0 * steps_in_one) + solid_share_at(place));
}
