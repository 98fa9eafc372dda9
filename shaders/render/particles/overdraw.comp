#version 450 core
// In the overdraw view each fragment adds 1 to red. This clears the picture before that, and
// afterwards shows the count: blue is 1, and cyan, green, yellow, red and white are each 4 times more.
#include "lib/color.glsl"
#include "lib/image_kernel.glsl"

layout(rgba16f) uniform restrict image2D hdr;
uniform bool counted;

vec3 heat(float layers) {
    const uint colors[6] = uint[](0x1c2f9eu, 0x1aa6c9u, 0x3dc44fu, 0xf2d22eu, 0xe8382bu, 0xffffffu);
    float level = clamp(0.5 * log2(layers), 0.0, 4.999);
    return srgb_to_linear(mix(hex(colors[int(level)]), hex(colors[int(level) + 1]), fract(level)));
}

void main() {
    if (!outside(imageSize(hdr))) {
        float layers = counted ? imageLoad(hdr, this_pixel()).r : 0.0;
        imageStore(hdr, this_pixel(), vec4(layers < 0.5 ? vec3(0.0) : heat(layers), 1.0));
    }
}
