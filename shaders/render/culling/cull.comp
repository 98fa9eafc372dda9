#version 450 core
// Frustum and occlusion culling. It decides for each instance whether this phase draws it, and in
// which bin, and counts each bin's instances for the sort that follows.
#include "lib/kernel.glsl"
#include "render/instancing/source.glsl"
#include "render/culling/routing.glsl"
#include "lib/frustum.glsl"
#ifdef OCCLUSION
#include "render/culling/occlusion.glsl"
#endif

layout(local_size_x = 256) in;
layout(std430) restrict buffer Counts { uvec2 counts[]; };
layout(std430) restrict buffer Seen { uint seen[]; };

const int phase_all = 0, phase_seen_before = 1, phase_newly_seen = 2, phase_shadow = 3;
uniform int phase;
uniform bool seen_is_known;
uniform bool frustum;
uniform float shadow_map_size;

const uint dropped = totals;

// In the shadow phase, returns half the width of what the map covers.
float sun_box_reach() {
    return 1.0 / length(transpose(view.clip_from_relative)[0].xyz);
}

// The sun's view is a box. It is open towards the sun, because what is there casts shadows too.
bool in_sun_box(vec3 center, float radius) {
    vec3 place = project(center).xyz;
    float reach = radius / sun_box_reach();
    return max(abs(place.x), abs(place.y)) <= 1.0 + reach && place.z >= -reach;
}

// Returns the instance's bin, or `dropped`. `counts_as_in_view` is for the statistics.
uint cull_instance(out bool counts_as_in_view, out vec3 relative) {
    relative = vec3(0.0);
    counts_as_in_view = false;
    uint bit = 1u << (item() % 32u);
    bool marked = phase != phase_all && phase != phase_shadow && (seen[item() / 32u] & bit) != 0u;
    if (phase == phase_seen_before && seen_is_known && !marked) {
        return dropped;  // most instances end here, without a look at the instance
    }
    Bounds bounds = bounds_hook(slot(), view.time);
    relative = bounds.center;
    bounds.shape = min(bounds.shape, bin_count - 4u * level_count - 1u);
    if (!shapes[bounds.shape].present) {
        return dropped;
    }
    float radius = bounds.scale * shapes[bounds.shape].radius;
    vec3 center = seen_by_cull_camera(bounds.center);
    bool in_view = !frustum || (phase == phase_shadow ? in_sun_box(bounds.center, radius)
                                                      : in_frustum(center, radius, cull_camera.half_size));
    counts_as_in_view = in_view && shapes[bounds.shape].counted;

    // With no last frame to go by, the best guess at what hides things is what is large.
    if (phase == phase_seen_before && !seen_is_known) {
        if (!in_view || radius < 4.0 * cull_camera.pixel_size * center.z) {
            return dropped;
        }
        atomicOr(seen[item() / 32u], bit);
    }
    bool draw = in_view;
#ifdef OCCLUSION
    bool visible = in_view && !is_hidden(center, radius);
    if (phase == phase_newly_seen && visible != marked) {
        atomicXor(seen[item() / 32u], bit);
    }
    draw = visible && !marked;
#endif
    if (!draw) {
        return dropped;
    }
    return phase == phase_shadow ? shadow_bin_for(bounds, 2.0 * sun_box_reach() / shadow_map_size)
                                 : bin_for(bounds, radius);
}

#ifdef STABLE_SORT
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

    bool in_view = false;
    vec3 relative;
    uint bin = past_the_end() ? dropped : cull_instance(in_view, relative);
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
        survivors[group_start + place] = bin << 24u | slot();  // a page has at most 2^24 slots
    }
}
#endif
