// The alpha test of a cut-out material, for the compute rasteriser. What is in a hole must leave no
// depth, so this much of the material can't wait for the shading pass.
#include "render/culling/triangle.glsl"
#include "render/materials/cutout.glsl"

// A triangle that is being filled. Its last two corners were swapped if it was clockwise.
struct Filling {
    PlacedTriangle corners;
    Instance instance;
    bool swapped;
    bool front_facing;
};

vec3 barycentrics(Filling filling, vec3 weights) {
    return (filling.swapped ? weights.xzy : weights) / (weights.x + weights.y + weights.z);
}

// Each of `weights` is divided by its corner's distance, which makes the blend right in perspective.
// `per_pixel` is how they change along x and y.
bool is_hole(Filling filling, ivec2 pixel, vec3 weights, mat2x3 per_pixel) {
#if defined(HAS_HOLES) && !defined(OVERDRAW)
    vec2 onward = 1.0 - 2.0 * vec2(pixel & 1);  // within a square of 2 x 2, as the hardware does
    vec3 here = barycentrics(filling, weights);
    vec3 dx = (barycentrics(filling, weights + onward.x * per_pixel[0]) - here) * onward.x;
    vec3 dy = (barycentrics(filling, weights + onward.y * per_pixel[1]) - here) * onward.y;
    return is_cut_out(interpolate_triangle(filling.corners, filling.instance, filling.front_facing, here, dx, dy), pixel);
#else
    return false;
#endif
}

// The same test for a whole instance in one pixel.
bool point_is_hole(Bin bin, Instance instance, ivec2 pixel) {
#if defined(HAS_HOLES) && !defined(OVERDRAW)
    return is_cut_out(point_surface(bin, instance), pixel);
#else
    return false;
#endif
}
