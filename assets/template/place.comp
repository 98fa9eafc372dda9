#version 450 core
// Runs before every picture: turns each scale into a matrix and a colour.
#include "custom/gradient.glsl"  // color_at()
#include "custom/model.glsl"     // model_from()
#include "lib/kernel.glsl"
#include "lib/math.glsl"  // tau, circle()
#include "scales.glsl"

layout(local_size_x = 256) in;

struct Instance {
    mat3x4 model;
    vec4 tint;
};
layout(std430) writeonly buffer Instances { Instance instances[]; };

uniform uint count;
uniform int shape;
uniform float thickness;
uniform bool bristle;
uniform Gradient palette;
uniform float time;  // seconds since the start, pauses left out

// A torus knot goes `turns.x` times round a ring while it winds `turns.y` times through it.
vec3 path(float along) {
    vec2 turns = vec2(2, 3);
    if (shape == SHAPE_STAR) {
        turns = vec2(2, 5);
    } else if (shape == SHAPE_RING) {
        turns = vec2(1, 0);
    }
    vec2 winding = 2.5 * circle(tau * turns.y * along);
    return vec3((5.0 + winding.x) * circle(tau * turns.x * along).yx, winding.y);
}

void main() {
    if (past_the_end()) {
        return;
    }
    Scale scale = scales[item()];

    // Three axes at right angles: along the path, out of the body, and across.
    vec3 center = path(scale.along);
    vec3 ahead = normalize(path(scale.along + 0.001) - center);
    vec3 side = normalize(cross(ahead, vec3(0, 0, 1)));
    vec2 turn = circle(tau * scale.around);
    vec3 outward = turn.x * side + turn.y * cross(ahead, side);
    vec3 across = cross(outward, ahead);

    // Waves run down the body, and lift the tips of the scales as they pass.
    float wave = bristle ? pow(saturate(0.5 + 0.5 * sin(tau * 3.0 * scale.along - time)), 4.0) : 0.0;
    vec2 tilt = circle(0.2 + 0.6 * wave);
    vec3 lengthwise = tilt.x * ahead - tilt.y * outward;
    vec3 upward = tilt.y * ahead + tilt.x * outward;

    // The more scales, the smaller, so that they always just cover the body.
    float size = scale.size * min(30.0 * sqrt(thickness / float(count)), 1.5);
    vec3 place = center + outward * thickness * (0.85 + 0.2 * wave);
    mat3x4 model = model_from(size * across, 0.3 * size * upward, (2.4 + 2.0 * wave) * size * lengthwise, place);
    instances[item()] = Instance(model, color_at(palette, scale.shade));
}
