#version 450 core
// Blends each pixel's transparent layers over it, from back to front, and clears them.
#include "lib/image_kernel.glsl"
#include "render/transparency/layers.glsl"

layout(rgba16f) uniform restrict image2D hdr;
layout(rgba16f) uniform restrict image2D other_layers;
layout(rgba16f) uniform writeonly restrict image2D layer_counts;

void main() {
    if (outside(imageSize(hdr))) {
        return;
    }
    float count = 0.0;
    if (imageLoad(layer_depths, ivec3(this_pixel(), 0)).r != 0u) {
        vec3 color = imageLoad(hdr, this_pixel()).rgb;
        vec4 others = imageLoad(other_layers, this_pixel());
        if (others.a > 0.0) {
            color = mix(others.rgb / others.a, color, exp(-others.a));
            imageStore(other_layers, this_pixel(), vec4(0.0));
            ++count;
        }
        for (ivec3 texel = ivec3(this_pixel(), exact_layers - 1); texel.z >= 0; --texel.z) {
            if (imageLoad(layer_depths, texel).r >= layer_is_filled) {
                vec4 layer = imageLoad(layer_colors, texel);
                color = layer.rgb + (1.0 - layer.a) * color;
                ++count;
            }
            imageStore(layer_depths, texel, uvec4(0u));
        }
        imageStore(hdr, this_pixel(), vec4(color, 1.0));
    }
#ifdef COUNTS_LAYERS
    imageStore(layer_counts, this_pixel(), vec4(count));
#endif
}
