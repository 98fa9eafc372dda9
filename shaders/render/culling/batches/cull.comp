#version 450 core
// Culls whole batches of neighbours by their boxes, and lists those whose members need a look.
#include "lib/batch.glsl"
#include "lib/kernel.glsl"
#include "render/culling/batches/lists.glsl"
#include "render/culling/cull_camera.glsl"
#include "render/culling/phase.glsl"
#include "render/culling/tables.glsl"
#include "render/instancing/source.glsl"

layout(local_size_x = 256) in;
layout(std430) restrict buffer Counts { uvec2 counts[]; };

uniform uint instance_count;  // in the pages that are bound
uniform float largest_radius;
uniform bool counts_instances;

#ifndef HAS_BATCHES
BatchBox batch_hook(uint batch, float time) {
    return BatchBox(vec3(0.0), mat3(1e18), 0.0);
}
#endif

shared uint group_kept, group_start, group_skipped;

// Counts the bits of a batch's members in `seen`, which say that they were visible.
uint count_seen(uvec2 words) {
    int marks = 0;
    for (uint word = words.x; word < words.y; ++word) {
        marks += bitCount(seen[word]);
    }
    return uint(marks);
}

// `skipped` gets how many members are in view but need no look, which the statistics need.
bool keeps(uint batch, out uint skipped) {
    skipped = 0u;
    uint members = min(instance_count - batch * batch_items, batch_items);
    uvec2 words = (page_base + batch * batch_items) / 32u + uvec2(0u, (members + 31u) / 32u);
    if (phase == phase_seen_before && seen_is_known) {
        return count_seen(words) > 0u;
    }
    BatchBox box = batch_hook(batch, view.time);
    float margin = box.largest * largest_radius;
    vec3 center = seen_by_cull_camera(box.center);
    mat3 axes = transpose(mat3(seen_by_cull_camera(vec3(1, 0, 0)) - seen_by_cull_camera(vec3(0)),
                               seen_by_cull_camera(vec3(0, 1, 0)) - seen_by_cull_camera(vec3(0)),
                               seen_by_cull_camera(vec3(0, 0, 1)) - seen_by_cull_camera(vec3(0))));
    vec3 reach = box_reach(box, axes);

    // How far the centre is beyond each pair of the frustum's planes, and how far the box reaches across.
    vec2 slant = inversesqrt(1.0 + cull_camera.half_size * cull_camera.half_size);
    vec3 beyond = vec3((abs(center.xy) - cull_camera.half_size * center.z) * slant, -center.z);
    vec3 across = vec3((reach.xy + cull_camera.half_size * reach.z) * slant, reach.z);
    uint drawn_early = phase == phase_newly_seen ? count_seen(words) : 0u;
    if (frustum && any(greaterThan(beyond, across + margin))) {
        return drawn_early > 0u;  // the members' kernel clears their bits
    }
#ifdef OCCLUSION
    // A batch on the frustum's edge is kept, so that its members in view are counted exactly.
    if (frustum && any(greaterThanEqual(beyond, -across))) {
        return true;
    }
    if (box_is_hidden(center, reach + margin)) {
        for (uint word = words.x; drawn_early > 0u && word < words.y; ++word) {
            seen[word] = 0u;
        }
        skipped = members;
        return false;
    }
    // Points are seen or hidden as a batch, so the early phase has left nothing to do for these.
    if (drawn_early == members && 2.0 * margin < (length(center) - length(reach) - margin) * cull_camera.pixel_size) {
        skipped = members;
        return false;
    }
#endif
    return true;
}

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint batch = flat_group() * gl_WorkGroupSize.x + lane;
    if (lane == 0u) {
        group_kept = group_skipped = 0u;
    }
    barrier();

    uint skipped = 0u;
    bool kept = batch * batch_items < instance_count && keeps(batch, skipped);
    uint place = kept ? atomicAdd(group_kept, 1u) : 0u;
    if (skipped > 0u) {
        atomicAdd(group_skipped, skipped);
    }
    barrier();

    if (lane == 0u && group_kept > 0u) {
        group_start = atomicAdd(dispatches[batch_command].items, group_kept);
        cover(batch_command, group_start + group_kept, batches_per_group);
    }
    if (lane == 0u && group_skipped > 0u && counts_instances) {
        atomicAdd(counts[totals].y, group_skipped);
    }
    barrier();

    if (kept) {
        candidates[group_start + place] = batch;
    }
}
