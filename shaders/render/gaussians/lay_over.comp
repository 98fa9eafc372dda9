#version 450 core
// Puts what the hardware has blended into the picture.
#include "lib/image_kernel.glsl"
#include "render/gaussians/lay_over.glsl"

layout(rgba32f) uniform readonly image2D splat_layer;

void main() {
    if (!outside(imageSize(hdr))) {
        lay_over(this_pixel(), imageLoad(splat_layer, this_pixel()));
    }
}
