#version 450 core
// Puts the opaque splats in the picture. It is a draw, because only a draw can write depth.

layout(std430) readonly restrict buffer Fine { uint nearest[]; };
layout(std430) readonly restrict buffer Coarse { uint colors[]; };

uniform ivec2 picture;

out vec4 result;

void main() {
    int pixel = int(gl_FragCoord.y) * picture.x + int(gl_FragCoord.x);
    if (nearest[pixel] == 0u) {
        discard;
    }
    gl_FragDepth = uintBitsToFloat(nearest[pixel]);
    result = vec4(unpackHalf2x16(colors[3 * pixel]), unpackHalf2x16(colors[3 * pixel + 1]));
}
