// Frustum and occlusion culling of one instance.
#include "lib/frustum.glsl"
#include "render/culling/phase.glsl"
#include "render/culling/shapes.glsl"

uniform float shadow_map_size;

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

// Returns whether this phase draws an instance, and keeps its bit in `seen` up to date. It sets
// `counts_as_in_view`, which is for the statistics, only if it gets as far as the frustum.
bool is_drawn(uint slot, inout Bounds bounds, inout bool counts_as_in_view) {
    uint word = (page_base + slot) / 32u;
    uint bit = 1u << (slot % 32u);
    bool marked = phase != phase_all && phase != phase_shadow && (seen[word] & bit) != 0u;
    if (phase == phase_seen_before && seen_is_known && !marked) {
        return false;  // most instances end here, without a look at the instance
    }
    bounds = checked_bounds(slot);
    if (!shapes[bounds.shape].present) {
        return false;
    }
    bool counted = shapes[bounds.shape].counted;
#ifdef HAS_IMPOSTORS
    // While an instance fades, both parts draw it. A shadow map goes by its own texels, and has no fade.
    float share = impostor_share(bounds);
    if (phase == phase_shadow) {
        share = float(impostor_radius * bounds.scale * shadow_map_size < 128.0 * sun_box_reach());
    }
#ifndef IS_IMPOSTOR
    share = 1.0 - share;
#endif
    if (share == 0.0) {
        return false;
    }
    counted = counted && share > 0.5;
#endif
    float radius = radius_of(bounds);
    vec3 center = seen_by_cull_camera(bounds.center);
    bool in_view = !frustum || (phase == phase_shadow ? in_sun_box(bounds.center, radius)
                                                      : in_frustum(center, radius, cull_camera.half_size));
    counts_as_in_view = in_view && counted;

    // With no last frame to go by, the best guess at what hides things is what is large.
    if (phase == phase_seen_before && !seen_is_known) {
        if (!in_view || radius < 4.0 * cull_camera.pixel_size * center.z) {
            return false;
        }
        atomicOr(seen[word], bit);
    }
#ifdef OCCLUSION
#ifdef PLOTS_POINTS
    // A point is tested against its own pixel as it is plotted, which is exact and takes one read.
    bool visible = in_view && (is_point(bounds, radius) || !is_hidden(center, radius));
#else
    bool visible = in_view && !is_hidden(center, radius);
#endif
    if (phase == phase_newly_seen && visible != marked) {
        atomicXor(seen[word], bit);
    }
    return visible && !marked;
#else
    return in_view;
#endif
}
