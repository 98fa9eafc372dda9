#version 450 core
// Lays the instances out in rows of 16. Each row is a batch, with a colour of its own.
#include "lab/colors.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 64) in;

struct Seat {
    vec3 seat;
    vec4 tint;
};
layout(std430) writeonly buffer Seats { Seat seats[]; };

void main() {
    if (!past_the_end()) {
        float row = float(item() / 16u);
        float column = float(item() % 16u);
        seats[item()] = Seat(1.15 * vec3(column - 7.5, 0.0, 4.0 - row), lab_color(row / 10.0));
    }
}
