#version 450 core
// How often each pixel was drawn: violet for a few times, and pale yellow for 256.
#include "crowd/heat.glsl"
#include "lib/image_kernel.glsl"

layout(std430) readonly buffer Overdraw { uint overdraw[]; };
layout(rgba16f) uniform writeonly image2D hdr;

void main() {
    ivec2 size = imageSize(hdr);
    if (!outside(size)) {
        float times = float(overdraw[this_pixel().y * size.x + this_pixel().x]);
        imageStore(hdr, this_pixel(), vec4(times == 0.0 ? vec3(0.0) : heat(0.2 + 0.1 * log2(times)), 1.0));
    }
}
