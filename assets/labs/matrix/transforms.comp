#version 450 core
// Stands the slats in a ring, each twisted a little more than the last.
#include "lib/kernel.glsl"
#include "lib/math.glsl"

layout(local_size_x = 64) in;

struct Transform {
    vec3 position;
    vec4 rotation;
    vec3 scale;
};
layout(std430) writeonly buffer Transforms { Transform transforms[]; };
uniform uint count;
uniform float time;

void main() {
    if (past_the_end()) {
        return;
    }
    float angle = tau * float(item()) / float(count);

    // A twist about z, then a turn about y. A quaternion holds the sine and cosine of half its angle.
    vec2 twist = circle(0.5 * (1.5 * angle + 0.5 * time));
    vec2 turn = circle(-0.5 * angle);
    vec4 rotation = vec4(turn.y * twist.y, turn.y * twist.x, turn.x * twist.y, turn.x * twist.x);

    vec3 position = vec3(7.5 * circle(angle), 0.0).xzy;
    transforms[item()] = Transform(position, rotation, vec3(5.0, 0.7, 24.0 / float(count)));
}
