#version 450 core
// Weighs thin circles of the ring. The running sum of these tells scatter.comp where rocks belong.
#include "ring.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Inside { uint weights[]; };

uniform float rock;

void main() {
    if (!past_the_end()) {
        float radius = mix(ring_start, ring_end, (float(item()) + 0.5) / float(weights.length() - 1));
        weights[item()] = uint(10.0 * radius * ring_density(radius, rock));
    }
}
