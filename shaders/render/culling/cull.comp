#version 450 core
// Decides for each instance whether this phase draws it, and in which bin, and counts each bin's
// instances for the sort that follows. With CANDIDATES, it only finds the bins of those that
// batches/members.comp has kept.
#include "lib/kernel.glsl"
#include "lib/indirect.glsl"
#include "render/culling/routing.glsl"

layout(local_size_x = 256) in;
layout(std430) restrict buffer Counts { uvec2 counts[]; };

const uint dropped = totals;

#ifdef CANDIDATES
#include "render/culling/batches/lists.glsl"

uint own_entry() {
    return flat_group() * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
}

uint cull_instance(out bool counts_as_in_view, out vec3 relative) {
    relative = vec3(0.0);
    counts_as_in_view = false;
    if (own_entry() >= min(dispatches[candidate_command].items, most_candidates)) {
        return dropped;
    }
    Bounds bounds = checked_bounds(candidates[first_candidate + own_entry()]);
    return bin_for(bounds, radius_of(bounds));
}
#else
#include "render/culling/instance_test.glsl"

uint own_entry() {
    return slot();
}

// Returns the instance's bin, or `dropped`. `counts_as_in_view` is for the statistics.
uint cull_instance(out bool counts_as_in_view, out vec3 relative) {
    Bounds bounds = Bounds(vec3(0.0), 0.0, 0u);
    counts_as_in_view = false;
    bool drawn = !past_the_end() && is_drawn(slot(), bounds, counts_as_in_view);
    relative = bounds.center;
    if (!drawn) {
        return dropped;
    }
    return phase == phase_shadow ? shadow_bin_for(bounds, 2.0 * sun_box_reach() / shadow_map_size)
                                 : bin_for(bounds, radius_of(bounds));
}
#endif

#if defined(STABLE_SORT) && !defined(CANDIDATES)
// Every instance gets its bin as a key, for a radix sort that keeps their order within each bin.
layout(std430) writeonly restrict buffer Keys { uint keys[]; };
layout(std430) writeonly restrict buffer Order { uint order[]; };

uniform bool nearest_first;  // the key then has a rough depth as its low byte

uint depth_byte(vec3 relative) {
    vec4 clip = project(relative);
    return uint(clamp(phase == phase_shadow ? 255.0 * (1.0 - clip.z) : 16.0 * log2(max(16.0 * clip.w, 1.0)), 0.0, 255.0));
}

void main() {
    if (past_the_end()) {
        return;
    }
    bool in_view;
    vec3 relative;
    uint bin = cull_instance(in_view, relative);
    keys[slot()] = nearest_first ? bin << 8 | depth_byte(relative) : bin;
    order[slot()] = slot();
    if (bin != dropped) {
        atomicAdd(counts[bin].x, 1u);
    }
    if (in_view) {
        atomicAdd(counts[totals].y, 1u);
    }
}
#else
// The survivors are packed into a list, in no order (stream compaction). The work group counts in
// shared memory first, so that it takes few global atomics.
layout(std430) writeonly restrict buffer Survivors { uint survivors[]; };

shared uint group_counts[bin_slots];
shared uint group_in_view;
shared uint group_start;

void main() {
    uint lane = gl_LocalInvocationID.x;
    group_counts[lane] = 0u;
    if (lane == 0u) {
        group_in_view = 0u;
    }
    barrier();

    bool in_view;
    vec3 relative;
    uint bin = cull_instance(in_view, relative);
    uint place = 0u;
    if (bin != dropped) {
        atomicAdd(group_counts[bin], 1u);
        place = atomicAdd(group_counts[totals], 1u);
    }
    if (in_view) {
        atomicAdd(group_in_view, 1u);
    }
    barrier();

    if (group_counts[lane] > 0u) {
        uint start = atomicAdd(counts[lane].x, group_counts[lane]);
        if (lane == totals) {
            group_start = start;
        }
    }
    if (lane == 0u && group_in_view > 0u) {
        atomicAdd(counts[totals].y, group_in_view);
    }
    barrier();

    if (bin != dropped) {
        survivors[group_start + place] = bin << 24u | own_entry();  // a page has at most 2^24 slots
    }
}
#endif
