// The tank and its grid. Places are in metres, in the tank's own axes and from its middle.
#include "lib/math.glsl"

uniform float cell;  // its width
uniform ivec3 cells;
uniform vec3 tank_middle;
uniform float tank_tilt;
uniform vec2 paddle;  // its x and its speed

// The corners of the space that the liquid has.
vec3 tank_high() {
    return 0.5 * cell * vec3(cells);
}

vec3 tank_low() {
    return vec3(paddle.x, -tank_high().yz);
}

// The grid's nodes are at whole numbers. The first and the last layer lie outside the tank.
vec3 in_grid(vec3 place) {
    return place / cell + 0.5 * vec3(cells) + 1.0;
}

vec3 place_of(ivec3 node) {
    return (vec3(node - 1) - 0.5 * vec3(cells)) * cell;
}

int node_number(ivec3 node) {
    return (node.z * (cells.y + 3) + node.y) * (cells.x + 3) + node.x;
}

vec3 turned_to_world(vec3 direction) {
    return vec3(rotate(direction.xy, tank_tilt), direction.z);
}

vec3 turned_to_tank(vec3 direction) {
    return vec3(rotate(direction.xy, -tank_tilt), direction.z);
}

// How far along a ray it enters the tank, and how far along it leaves.
vec2 through_tank(vec3 from, vec3 ray) {
    ray += 1e-9 * step(abs(ray), vec3(0.0));
    vec3 low = (tank_low() - from) / ray, high = (tank_high() - from) / ray;
    return vec2(largest(min(low, high)), -largest(-max(low, high)));
}

// The outward normal of the wall that a place is nearest to.
vec3 wall_normal(vec3 place) {
    vec3 beyond = max(place - tank_high(), tank_low() - place);
    return normalize(step(largest(beyond), beyond) * (step(0.5 * (tank_low() + tank_high()), place) - 0.5));
}
