#version 450 core
// Splats each particle by itself, with an atomic in global memory for each of its pixels.
//
// Opaque particles take two passes, because a depth and a colour don't fit in one 32-bit atomic.
// The first pass finds each pixel's nearest depth. In the second, which has WINNERS defined, the
// particle with that depth writes its colour.
#include "render/particles/splat.glsl"

void write_fragment(Fragment fragment, int destination) {
    uint pixel = pixel_index(fragment.at);
    uint depth = floatBitsToUint(view.near_plane / fragment.ahead);  // positive floats order as their bits do
#if !defined(OPAQUE)
    add_light(pixel, steps_of(fragment));
#elif defined(WINNERS)
    if (fine[pixel] == depth) {
        coarse[3u * pixel] = packHalf2x16(fragment.color.rg);
        coarse[3u * pixel + 1u] = packHalf2x16(fragment.color.ba);
    }
#else
    atomicMax(fine[pixel], depth);
#endif
}

void main() {
    if (has_particle()) {
        splat(particle_in(own_slot()), own_slot(), Rectangle(ivec2(0), picture), true, 0);
    }
}
