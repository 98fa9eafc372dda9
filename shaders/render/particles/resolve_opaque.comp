#version 450 core
// The resolve pass for opaque splats: merges their colour and depth with the picture's, and clears
// them for the next frame.
#include "lib/image_kernel.glsl"
#include "render/particles/nearest.glsl"

layout(std430) restrict buffer Fine { uint nearest[]; };
layout(std430) restrict buffer Coarse { uint colors[]; };
layout(rgba16f) uniform writeonly restrict image2D hdr;
layout(r32f) uniform writeonly restrict image2D merged_depth;
uniform sampler2D depths;

uniform bool in_batches;  // whether splat_batches.comp wrote them

void main() {
    ivec2 size = imageSize(hdr);
    if (outside(size)) {
        return;
    }
    int pixel = this_pixel().y * size.x + this_pixel().x;
    uvec3 words = uvec3(colors[3 * pixel], colors[3 * pixel + 1], colors[3 * pixel + 2]);
    vec4 winner = in_batches ? unpack_nearest(words)
                             : vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y).x, uintBitsToFloat(nearest[pixel]));
    float drawn = texelFetch(depths, this_pixel(), 0).r;
    imageStore(merged_depth, this_pixel(), vec4(max(winner.w, drawn)));
    if (winner.w > drawn) {
        imageStore(hdr, this_pixel(), vec4(winner.rgb, 1.0));
    }
    nearest[pixel] = colors[3 * pixel] = colors[3 * pixel + 1] = colors[3 * pixel + 2] = 0u;
}
