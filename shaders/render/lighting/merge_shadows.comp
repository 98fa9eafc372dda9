#version 450 core
// Merges the shadow maps of both rasterisers, and clears the compute rasteriser's for the next frame.
#include "lib/image_kernel.glsl"

layout(r32f) uniform writeonly restrict image2DArray merged_shadows;
layout(r32ui) uniform restrict uimage2DArray computed_shadows;
uniform sampler2DArray shadow_maps;

void main() {
    for (ivec3 texel = ivec3(this_pixel(), 0); texel.z < imageSize(merged_shadows).z; ++texel.z) {
        uint computed = imageLoad(computed_shadows, texel).r;
        imageStore(merged_shadows, texel, vec4(max(uintBitsToFloat(computed), texelFetch(shadow_maps, texel, 0).r)));
        if (computed != 0u) {
            imageStore(computed_shadows, texel, uvec4(0u));
        }
    }
}
