#version 450 core
// The resolve pass for opaque splats: copies their colour and depth to the picture. It is a
// fragment shader, because only a draw can write the depth buffer.
#include "render/particles/nearest.glsl"

layout(std430) readonly restrict buffer Fine { uint nearest[]; };
layout(std430) readonly restrict buffer Coarse { uint colors[]; };

uniform ivec2 picture;
uniform bool in_batches;  // whether splat_batches.comp wrote them

out vec4 result;

void main() {
    int pixel = int(gl_FragCoord.y) * picture.x + int(gl_FragCoord.x);
    uvec3 words = uvec3(colors[3 * pixel], colors[3 * pixel + 1], colors[3 * pixel + 2]);
    vec4 winner = in_batches ? unpack_nearest(words)
                             : vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y).x, uintBitsToFloat(nearest[pixel]));
    if (winner.w == 0.0) {
        discard;
    }
    gl_FragDepth = winner.w;
    result = vec4(winner.rgb, 1.0);
}
