// The frustum of a camera that stands in the middle and turns.
#include "lib/math.glsl"

uniform float time;

const vec2 half_size = vec2(0.55, 0.1);  // of its view, at a distance of 1
const float near = 4.0;
const float far = 19.0;

// The columns are its right, up and forward.
mat3 camera_axes() {
    vec2 heading = circle(0.3 * time + 0.2);
    return mat3(-heading.y, 0, heading.x, 0, 1, 0, heading.x, 0, heading.y);
}

vec4[6] frustum_planes() {
    mat3 axes = camera_axes();
    return vec4[6](vec4(axes * normalize(vec3(1, 0, half_size.x)), 0),
                   vec4(axes * normalize(vec3(-1, 0, half_size.x)), 0),
                   vec4(axes * normalize(vec3(0, 1, half_size.y)), 0),
                   vec4(axes * normalize(vec3(0, -1, half_size.y)), 0),
                   vec4(axes[2], -near), vec4(-axes[2], far));
}

// Each of the number's three bits chooses a side.
vec3 frustum_corner(int number) {
    vec2 side = 2.0 * vec2(number & 1, (number >> 1) & 1) - 1.0;
    return camera_axes() * vec3(side * half_size, 1.0) * (number < 4 ? near : far);
}
