#version 450 core
// Tests each member of the batches that batches/cull.comp has kept. One that is smaller than a pixel is
// plotted at once, with its own number as its id, so it is never listed, sorted or read again. The few
// others become candidates for cull.comp and the rest of the usual way.
#include "render/culling/plot.glsl"
#define PLOTS_POINTS
#include "lib/batch.glsl"
#include "render/culling/batches/lists.glsl"
#include "render/culling/instance_test.glsl"

layout(local_size_x = 256) in;
layout(std430) restrict buffer Counts { uvec2 counts[]; };

uniform uint instance_count;  // in the pages that are bound
uniform uint first_point_id;

shared uint group_in_view, group_points;

// Without 64-bit atomics, this kernel runs a second time, only to leave the ids.
bool leaves_only_ids() {
#if defined(WIDE_ATOMICS) || defined(OVERDRAW) || defined(DEPTH_ONLY)
    return false;
#else
    return depths_are_final;
#endif
}

// Returns false if the list is full, and the instance has to make do with a point.
bool list_as_mesh(uint slot) {
    uint place = atomicAdd(dispatches[candidate_command].items, 1u);
    if (place >= most_candidates) {
        return false;
    }
    candidates[first_candidate + place] = slot;
    if (place % 256u == 0u) {
        cover(candidate_command, place + 1u, 256u);
    }
    return true;
}

bool is_plotted(uint slot, out Bounds bounds, inout bool in_view) {
    if (leaves_only_ids()) {
        bounds = checked_bounds(slot);
        return shapes[bounds.shape].present &&
               (is_point(bounds, radius_of(bounds)) || dispatches[candidate_command].items > most_candidates);
    }
    bounds = Bounds(vec3(0.0), 0.0, 0u);
    return is_drawn(slot, bounds, in_view) && (is_point(bounds, radius_of(bounds)) || !list_as_mesh(slot));
}

void main() {
    uint lane = gl_LocalInvocationID.x;
    if (lane == 0u) {
        group_in_view = group_points = 0u;
    }
    barrier();

    uvec2 tally = uvec2(0u);
    uint first = gl_WorkGroupID.x * batches_per_group;
    uint end = min(first + batches_per_group, dispatches[batch_command].items);
    for (uint entry = first; entry < end; ++entry) {
        uint slot = candidates[entry] * batch_items + lane;
        Bounds bounds;
        bool in_view = false;
        bool plotted = slot < instance_count && is_plotted(slot, bounds, in_view);
        tally += uvec2(in_view, in_view && plotted);
        ivec2 pixel;
        float depth;
        if (plotted && place_point(bounds.center, pixel, depth) && !is_taken(pixel, depth)) {
            plot(pixel, depth, first_point_id + page_base + slot);
        }
    }
    atomicAdd(group_in_view, tally.x);
    atomicAdd(group_points, tally.y);
    barrier();

    if (lane == 0u && group_in_view > 0u) {
        atomicAdd(counts[totals].y, group_in_view);
        atomicAdd(dispatches[plotted_tally].items, group_points);
    }
}
