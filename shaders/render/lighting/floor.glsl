// The floor is an endless plane, so each pixel finds it by where its ray crosses that height.
#include "lib/view.glsl"

uniform bool has_floor;
uniform float floor_height;  // relative to the eye
uniform vec3 floor_color;

const float floor_roughness = 0.8;

// Returns its depth along a ray from ray_through(), or 0 if the ray misses it.
float floor_depth_along(vec3 ray) {
    return has_floor && floor_height < 0.0 && ray.y < -1e-6 ? view.near_plane * ray.y / floor_height : 0.0;
}
