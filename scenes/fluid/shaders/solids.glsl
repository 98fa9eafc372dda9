// The walls and the obstacle, as the liquid feels them.
#include "tank.glsl"
#include "lib/distance_field.glsl"

uniform vec3 obstacle_place;
uniform float obstacle_scale;  // 0 if there is none
uniform float obstacle_speed;  // upwards

// Half a voxel is added to the obstacle, so that even a sheet has an inside.
float obstacle_distance(vec3 place) {
    return obstacle_scale == 0.0 ? 1e9
         : obstacle_scale * (field_distance((place - obstacle_place) / obstacle_scale) - 0.5 * field_spacing);
}

vec3 obstacle_normal(vec3 place) {
    return field_normal((place - obstacle_place) / obstacle_scale);
}

vec3 within_walls(vec3 place) {
    return clamp(place, tank_low() + 0.02 * cell, tank_high() - 0.02 * cell);
}

// Returns a place near `place` that is in the tank and outside the obstacle.
vec3 out_of_solids(vec3 place) {
    place = within_walls(place);
    float distance = obstacle_distance(place);
    if (distance < 0.0) {
        place = within_walls(place - (distance - 0.02 * cell) * obstacle_normal(place));

        // What is caught under the obstacle is squeezed out sideways.
        vec3 outwards = normalize(vec3(place.xz - obstacle_place.xz + 1e-6, 0.0)).xzy;
        for (int i = 0; i < 128 && (distance = obstacle_distance(place)) < 0.0; ++i) {
            place = within_walls(place + outwards * (0.05 * cell * float(i + 1) - distance));
        }
    }
    return place;
}

// The share of the space round a node that a solid takes, at this distance from it. It is counted as
// liquid, or the liquid would seem thin beside a wall, and more would crowd in.
float solid_share(float distance) {
    float x = min(abs(distance) / cell, 1.5);  // what follows is the integral of the weights
    float share = x < 0.5 ? 0.5 - 0.75 * x + x * x * x / 3.0 : square(1.5 - x) * (1.5 - x) / 6.0;
    return distance < 0.0 ? 1.0 - share : share;
}

float solid_share_at(vec3 place) {
    vec3 walls = min(place - tank_low(), tank_high() - place);
    return 1.0 - (1.0 - solid_share(walls.x)) * (1.0 - solid_share(walls.y)) * (1.0 - solid_share(walls.z)) *
                     (1.0 - solid_share(obstacle_distance(place)));
}
