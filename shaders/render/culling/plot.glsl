// How the compute rasteriser leaves a depth and an id in a pixel. Include this file first, because it
// may enable extensions.
#ifdef WIDE_ATOMICS
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require
#endif
#include "render/culling/screen.glsl"

// Depth is positive and reversed, so its bits, as a whole number, are greater for what is nearer.
#if defined(DEPTH_ONLY)
layout(r32ui) uniform restrict uimage2DArray computed_shadows;
uniform int shadow_region;
void plot(ivec2 pixel, float depth, uint id) {
    // What is nearer to the sun than the map reaches still casts a shadow, so the depth is clamped.
    imageAtomicMax(computed_shadows, ivec3(pixel, shadow_region), floatBitsToUint(clamp(depth, 1e-9, 1.0)));
}
#elif defined(WIDE_ATOMICS)
layout(std430) restrict buffer Visibility { uint64_t pixels[]; };
void plot(ivec2 pixel, float depth, uint id) {
    atomicMax(pixels[pixel_index(pixel)], packUint2x32(uvec2(id, floatBitsToUint(depth))));
}
#elif defined(OVERDRAW)
layout(std430) restrict buffer Overdraw { uint overdraw[]; };
void plot(ivec2 pixel, float depth, uint id) {
    atomicAdd(overdraw[pixel_index(pixel)], 1u);
}
#else
layout(std430) restrict buffer Visibility { uvec2 pixels[]; };
uniform bool depths_are_final;  // one program for both passes, so that they round alike
void plot(ivec2 place, float depth, uint id) {
    uint pixel = pixel_index(place);
    if (!depths_are_final) {
        atomicMax(pixels[pixel].y, floatBitsToUint(depth));
    } else if (pixels[pixel].y == floatBitsToUint(depth)) {
        pixels[pixel].x = id;
    }
}
#endif

// Finds where a point lands. Returns false if that is outside the picture.
bool place_point(vec3 relative, out ivec2 pixel, out float depth) {
    vec4 clip = project(relative);
    vec2 window = window_position(clip);
    pixel = ivec2(window);
    depth = view.near_plane / clip.w;
    return clip.w > view.near_plane && all(greaterThanEqual(window, vec2(0.0))) && all(lessThan(window, vec2(screen)));
}

// Whether something nearer is there already. A look costs less than an atomic.
bool is_taken(ivec2 pixel, float depth) {
#if defined(DEPTH_ONLY)
    return false;
#elif defined(WIDE_ATOMICS)
    return unpackUint2x32(pixels[pixel_index(pixel)]).y > floatBitsToUint(depth);
#elif defined(OVERDRAW)
    return false;
#else
    return pixels[pixel_index(pixel)].y > floatBitsToUint(depth);
#endif
}
