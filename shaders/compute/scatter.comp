#version 450 core
// A scatter: each element is copied to the place that its item was given.
#include "compute/own_element.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer Places { uint places[]; };
layout(std430) writeonly restrict buffer Scattered { Element scattered[]; };

void main() {
    if (!past_the_end()) {
        scattered[places[item()]] = elements[own_element()];
    }
}
