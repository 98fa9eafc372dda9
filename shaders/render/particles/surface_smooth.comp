#version 450 core
// Blurs the distances along one axis, without joining surfaces that lie far behind each other (Truong
// and Yuksel, "A Narrow-Range Filter for Screen-Space Fluid Rendering", 2018).
#include "lib/image_kernel.glsl"
#include "lib/view.glsl"

#ifdef FIRST
uniform usampler2D source;
#else
uniform sampler2D source;
#endif
layout(r32f) uniform writeonly image2D result;

uniform ivec2 along;
uniform float reach;  // of the blur, in world units
uniform float range;  // a neighbour that differs by more is another surface

float distance_at(ivec2 pixel) {
    pixel = clamp(pixel, ivec2(0), imageSize(result) - 1);
#ifdef FIRST
    uint bits = texelFetch(source, pixel, 0).r;
    return bits == 0u ? 0.0 : 1.0 / uintBitsToFloat(bits);
#else
    return texelFetch(source, pixel, 0).r;
#endif
}

float smoothed(float own) {
    float pixels = reach / (own * view.pixel_size);
    int stride = int(pixels / 16.0) + 1;
    float sum = own, weights = 1.0;
    vec2 last = vec2(own);  // on each side. The range follows the surface, so it can slope
    for (int i = stride; i < int(min(pixels, 256.0)) + 2; i += stride) {
        vec2 pair = vec2(distance_at(this_pixel() - i * along), distance_at(this_pixel() + i * along));
        pair = mix(pair, last + 2.0 * range, equal(pair, vec2(0.0)));

        // Something nearer hides one side. Dropping the other too keeps the surface from bending.
        if (all(greaterThan(pair, last - 0.7 * range))) {
            bvec2 is_beyond = greaterThan(pair, last + 0.7 * range);
            pair = mix(pair, vec2(own + 0.2 * range), is_beyond);  // which rounds the edge off
            last = mix(pair, last, is_beyond);
            float weight = exp(-2.5 * float(i * i) / (pixels * pixels));
            sum += weight * (pair.x + pair.y);
            weights += 2.0 * weight;
        }
    }
    return sum / weights;
}

void main() {
    if (!outside(imageSize(result))) {
        float own = distance_at(this_pixel());
        imageStore(result, this_pixel(), vec4(own > 0.0 ? smoothed(own) : 0.0));
    }
}
