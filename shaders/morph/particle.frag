#version 450 core
#include "lib/math.glsl"

in vec2 corner;
flat in vec3 tint;

out vec4 result;

void main() {
    float inside = 1.0 - dot(corner, corner);
#ifdef ADDITIVE
    // A soft spot, whose mean over the quad is 1.
    result = vec4(tint * max(inside, 0.0) * 8.0 / pi, 0.0);
#else
    if (inside < 0.0) {
        discard;
    }
    // A hint of light from the upper left makes the disc a bead.
    float facing = dot(vec3(corner, sqrt(inside)), vec3(-0.35, 0.45, 0.82));
    result = vec4(tint * (0.62 + 0.5 * facing), 1.0);
#endif
}
