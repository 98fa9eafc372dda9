// A Gaussian splat as the camera sees it: an ellipse whose opacity falls off from the middle. Both
// rasterisers shade it with the code here, which is why their pictures agree.
#include "lib/math.glsl"

struct Ellipse {
    vec2 center;  // in pixels, like gl_FragCoord
    vec2 reach;   // half the size of the box round it
    float depth;  // as in the depth buffer
    vec2 axis;    // the direction in which it is longest
    vec2 sigmas;  // the standard deviations along that and across it, in pixels
    vec4 color;   // sRGB, and the opacity in the middle
};

const float faintest = 1.0 / 255.0;  // less opacity than this counts as none

// How many standard deviations from the middle it fades to that.
float visible_sigmas(float opacity) {
    return sqrt(2.0 * log(max(opacity / faintest, 1.0)));
}

// Ellipses are kept in a texture, because a vertex shader may have no storage block. Each takes two
// texels, one above the other.
ivec2 texel_of(uint splat, int part) {
    return ivec2(splat % 8192u, 2u * (splat / 8192u) + uint(part));
}

uvec4 first_texel(Ellipse ellipse) {
    return uvec4(floatBitsToUint(vec3(ellipse.center, ellipse.depth)), packHalf2x16(ellipse.reach));
}

uvec4 second_texel(Ellipse ellipse) {
    return uvec4(packSnorm2x16(ellipse.axis), packHalf2x16(ellipse.sigmas), packHalf2x16(ellipse.color.rg),
                 packHalf2x16(ellipse.color.ba));
}

Ellipse ellipse_from(uvec4 first, uvec4 second) {
    return Ellipse(uintBitsToFloat(first.xy), unpackHalf2x16(first.w), uintBitsToFloat(first.z),
                   unpackSnorm2x16(second.x), unpackHalf2x16(second.y),
                   vec4(unpackHalf2x16(second.z), unpackHalf2x16(second.w)));
}

// The two rows of the matrix that takes an offset in pixels to one in standard deviations.
vec4 to_sigmas(Ellipse ellipse) {
    return vec4(ellipse.axis / ellipse.sigmas.x, vec2(-ellipse.axis.y, ellipse.axis.x) / ellipse.sigmas.y);
}

float opacity_at(vec2 offset, vec4 rows, float in_the_middle) {
    vec2 away = vec2(dot(rows.xy, offset), dot(rows.zw, offset));
#ifdef OUTLINES
    // A line of about a pixel, at two standard deviations.
    float per_pixel = length(away.x * rows.xy + away.y * rows.zw) / max(length(away), 1e-6);
    float line = saturate(1.0 - abs(length(away) - 2.0) / clamp(per_pixel, 1e-6, 1.0));
    float opacity = in_the_middle * (line + 0.06 * step(length(away), 2.0));
#else
    float opacity = in_the_middle * exp(-0.5 * dot(away, away));
#endif
    return opacity < faintest ? 0.0 : min(opacity, 0.99);
}
