#version 450 core
// Paints a ball on a flat quad. It only convinces while the quad faces the camera.
#include "lib/color.glsl"

in vec2 across;
in vec3 tint;
out vec4 result;

void main() {
    float from_middle = dot(across, across);
    if (from_middle > 1.0) {
        discard;
    }
    vec3 normal = vec3(across, sqrt(1.0 - from_middle));
    float lit = max(dot(normal, normalize(vec3(-0.4, 0.5, 0.75))), 0.0);
    result = vec4(srgb_to_linear(tint) * (0.15 + 1.2 * lit) + pow(lit, 40.0), 1.0);
}
