// For the fragment shader of a transparent surface, which is drawn twice: once to find the depths of
// each pixel's layers, and once to colour them. One program does both, so that they round alike.
#include "lib/gbuffer.glsl"
#include "render/transparency/layers.glsl"

layout(early_fragment_tests) in;  // or what opaque things hide would be stored too

uniform bool finds_layer_depths;

#ifdef WRITES_MOTION
layout(rgba32ui) uniform writeonly restrict uimage2D gbuffer;
layout(r32f) uniform writeonly restrict image2D distances;
#endif

// An insertion sort that needs no lock: each layer keeps the nearer depth, and passes the other on.
void insert_layer_depth() {
    uint depth = floatBitsToUint(gl_FragCoord.z);
    for (int layer = 0; layer < exact_layers && depth != 0u; ++layer) {
        uint old = imageAtomicMax(layer_depths, ivec3(gl_FragCoord.xy, layer), depth);
        depth = old == depth ? 0u : min(old, depth);
    }
}

// A pixel has only one motion vector. It is the glass's if that hides much of what is behind it.
void store_motion(vec3 motion) {
#ifdef WRITES_MOTION
    GBufferSurface surface = unlit_gbuffer_surface;
    surface.motion = motion;
    imageStore(gbuffer, ivec2(gl_FragCoord.xy), pack_gbuffer(surface));
    imageStore(distances, ivec2(gl_FragCoord.xy), vec4(1.0 / gl_FragCoord.w));
#endif
}

// Takes a colour with premultiplied alpha, and returns what to add to the pixel's other layers.
vec4 store_in_layer(vec4 color, vec3 motion) {
    uint depth = floatBitsToUint(gl_FragCoord.z);
    for (ivec3 texel = ivec3(gl_FragCoord.xy, 0); texel.z < exact_layers; ++texel.z) {
        if (imageLoad(layer_depths, texel).r == depth &&
            imageAtomicCompSwap(layer_depths, texel, depth, depth | layer_is_filled) == depth) {
            imageStore(layer_colors, texel, color);
            if (texel.z == 0 && color.a > 0.3) {
                store_motion(motion);
            }
            return vec4(0.0);
        }
    }
    // The shares of light that layers let through multiply, so their logarithms can be added up.
    return vec4(color.rgb / color.a, 1.0) * -log(1.0 - min(color.a, 0.999));
}
