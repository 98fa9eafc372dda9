#version 450 core
// The compute rasteriser, for triangles so small that the hardware's is slow (Karis, Stubbe and
// Wihlidal, "A Deep Dive into Nanite Virtualized Geometry", 2021). It tests pixels with edge
// functions (Pineda, "A Parallel Algorithm for Polygon Rasterization", 1988).
//
// An invocation takes a point, up to 16 small triangles of one instance, or a 16th of a larger one.
// It shades nothing: it leaves the nearest depth and id in each pixel of the visibility buffer. With
// DEPTH_ONLY, it draws into a shadow map instead.
#include "render/culling/plot.glsl"
#include "lib/kernel.glsl"
#include "render/culling/holes.glsl"
#include "render/culling/ranges.glsl"
#include "lib/indirect.glsl"
#include "render/instancing/source.glsl"

layout(local_size_x = 256) in;

uniform bool mirrored;
uniform bool two_sided;
uniform sampler2D depths;  // what the hardware has drawn

void draw_point(Bin bin, uint slot, uint id) {
    ivec2 pixel;
    float depth;
    if (place_point(bounds_hook(slot, view.time).center, pixel, depth) && !point_is_hole(bin, instance_hook(slot, view.time), pixel)) {
        plot(pixel, depth, id);
    }
}

int cross2(ivec2 a, ivec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The fill rule. A pixel exactly on an edge belongs to the triangle whose left or bottom edge that
// is, so two triangles that share it never both draw it, and never both leave it.
int edge_bias(ivec2 edge) {
    return edge.y < 0 || (edge.y == 0 && edge.x > 0) ? 0 : 1;
}

// The pixels of a triangle that one invocation tests: every `stride`th each way, from `offset` on.
struct Share {
    ivec2 offset;
    int stride;
};

// Larger triangles are often behind the hardware's, and a look costs less than an atomic.
bool is_covered(ivec2 pixel, float depth, Share share) {
#if defined(OVERDRAW) || defined(DEPTH_ONLY)
    return false;
#else
#ifdef HAS_HOLES
    if (is_taken(pixel, depth)) {
        return true;  // which spares the alpha test too
    }
#endif
    return share.stride > 1 && depth < texelFetch(depths, pixel, 0).r;
#endif
}

// The corners are snapped, and counter-clockwise. `filling` is only for is_hole().
void fill(ivec2 a, ivec2 b, ivec2 c, vec3 corner_depths, Filling filling, uint id, Share share) {
    const int middle = subpixels / 2;
    ivec2 first = max((min(a, min(b, c)) + middle - 1) >> 8, 0) + share.offset;
    ivec2 last = min((max(a, max(b, c)) - middle) >> 8, screen - 1);
    if (any(greaterThan(first, last)) || any(greaterThan(last - first, ivec2(110)))) {
        return;  // it is between pixels; or it is larger than its bounds promised
    }
    // Three edge functions: each is twice the area that the pixel makes with one edge, and so the
    // weight of the corner opposite. They change by a fixed amount from one pixel to the next.
    ivec2 start = first * subpixels + middle;
    ivec3 row = ivec3(cross2(c - b, start - b), cross2(a - c, start - c), cross2(b - a, start - a));
    ivec3 step_x = ivec3(b.y - c.y, c.y - a.y, a.y - b.y) * subpixels * share.stride;
    ivec3 step_y = ivec3(c.x - b.x, a.x - c.x, b.x - a.x) * subpixels * share.stride;
    ivec3 bias = ivec3(edge_bias(c - b), edge_bias(a - c), edge_bias(b - a));
    corner_depths /= float(cross2(b - a, c - a));
#ifdef DEPTH_ONLY
    const vec3 perspective = vec3(1.0);  // the sun's rays are parallel
#else
    vec3 perspective = corner_depths;
#endif
    mat2x3 per_pixel = mat2x3(vec3(step_x) * perspective, vec3(step_y) * perspective) / float(share.stride);

    for (int y = first.y; y <= last.y; y += share.stride, row += step_y) {
        ivec3 weights = row;
        for (int x = first.x; x <= last.x; x += share.stride, weights += step_x) {
            ivec3 inside = weights - bias;
            float depth = dot(vec3(weights), corner_depths);
            if ((inside.x | inside.y | inside.z) >= 0 && !is_covered(ivec2(x, y), depth, share) &&
                !is_hole(filling, ivec2(x, y), vec3(weights) * perspective, per_pixel)) {
                plot(ivec2(x, y), depth, id);
            }
        }
    }
}

// An instance that reaches the near plane has gone to the hardware, so nothing needs clipping.
void draw_triangle(Instance instance, Bin bin, uint triangle, uint id, Share share) {
    PlacedTriangle placed = place_triangle(instance, bin, triangle);
    ivec2 corners[3];
    vec3 z;
    for (uint i = 0u; i < 3u; ++i) {
        vec4 clip = project(placed.relatives[i]);
        corners[i] = snapped(clamp(window_position(clip), -1e5, 1e5));
#ifdef DEPTH_ONLY
        z[i] = clip.z;
#else
        z[i] = view.near_plane / clip.w;
#endif
    }
    int area = cross2(corners[1] - corners[0], corners[2] - corners[0]);
    if (area == 0 || largest(z) <= 0.0 || (!two_sided && area < 0 != mirrored)) {
        return;
    }
    bool clockwise = area < 0;
    fill(corners[0], clockwise ? corners[2] : corners[1], clockwise ? corners[1] : corners[2],
         clockwise ? z.xzy : z, Filling(placed, instance, clockwise, clockwise == mirrored), id, share);
}

void main() {
    uint number;
    FIND_BIN(number, first_range, first_group, flat_group())
    if (number >= bin_count) {
        return;
    }
    Bin bin = bins[number];
    Range range = ranges[first_range + number];

    // Neighbouring invocations take the same triangles of different instances, so they share loads.
    uint work = (flat_group() - range.first_group) * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
    Share share = Share(ivec2(0), 1);
    uint ids_to_draw = cluster_size;
    if (bin.spread) {
        share = Share(ivec2(uvec2(work, work / spread_side) % spread_side), int(spread_side));
        work /= spread_side * spread_side;
        ids_to_draw = 1u;
    }
    uint entry = work % range.count;
    uint ids = ids_each(bin, range.id_shift);
    uint first = work / range.count * ids_to_draw;
    if (first >= ids) {
        return;
    }
    uint slot = sorted[range.first + entry];
    uint id = range.first_id + entry * ids;
    if (bin.triangles == 0u) {
        draw_point(bin, slot, id);
        return;
    }
    Instance instance = instance_now(slot);
    uint end = min(min(first + ids_to_draw, ids) << range.id_shift, computed_triangles(bin));
    for (uint triangle = first << range.id_shift; triangle < end; ++triangle) {
        draw_triangle(instance, bin, triangle, id + (triangle >> range.id_shift), share);
    }
}
