#version 450 core
#include "answer.glsl"
#include "lab/colors.glsl"
#include "lib/random.glsl"
#include "lib/view.glsl"

in vec3 position;  // a corner of the quad
out vec2 across;
out vec3 tint;
uniform uint count;
uniform uint seed;
uniform float time;

mat4 view_matrix() {
    return inverse(mat4(mat4x3(view.right, view.up, -view.forward, view.eye)));
}

void main() {
    // Three spiral arms.
    Random random = random_for(seed, uint(gl_InstanceID));
    float out_along = unit(random);
    float angle = tau * float(gl_InstanceID % 3) / 3.0 + 4.5 * out_along - 0.1 * time;
    vec3 center = vec3(10.0 * out_along * circle(angle), 0.0).xzy + 0.9 * blur(random);
    float size = min(mix(6.0, 30.0, pow(unit(random), 4.0)) / sqrt(float(count)), 2.0);

    gl_Position = project(billboard(center, position.xy, size, view_matrix()) - view.eye);
    across = 2.0 * position.xy;
    tint = lab_color(0.8 * out_along - 0.1).rgb;
}
