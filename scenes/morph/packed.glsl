// The packed layout's source for the particle renderer. It lerps each particle as it is drawn.
#include "appearance.glsl"
#include "lib/batch.glsl"
#include "lib/packed_points.glsl"

layout(std430) readonly restrict buffer Starts { PointBatch starts[]; };
layout(std430) readonly restrict buffer Goals { PointBatch goals[]; };

uniform uint neighbours;  // a power of 2

// A run of neighbours sets off together, drawn out into a short streak. Returns the progress of its
// tail and of its head.
vec2 run_progress(uint id) {
    const float lag = 0.02;
    float first = departure(id & ~(neighbours - 1u)) * (1.0 - lag);
    return vec2(progress_after(first + lag), progress_after(first));
}

// Multiples of the golden ratio spread the particles evenly along the streak.
float progress_in(vec2 streak, uint id) {
    return mix(streak.x, streak.y, float(id * 2654435769u) / 4294967296.0);
}

// What is stored for four particles.
struct Four {
    PointRanges ranges[2];
    uvec4 words[2];
    uint bytes[2];
    vec2 streak;
};

Four load_four(uint slot, uint id) {
    uint batch = slot / batch_items;
    uint at = slot % batch_items / 4u;
    return Four(PointRanges[2](starts[batch].ranges, goals[batch].ranges), uvec4[2](starts[batch].words[at], goals[batch].words[at]),
                uint[2](starts[batch].bytes[at], goals[batch].bytes[at]), run_progress(id));
}

// `end` is 0 for the start, and 1 for the goal.
Point end_of(Four four, int end, uint which) {
    return unpack_point(four.ranges[end], four.words[end], four.bytes[end], which);
}

Particle lerped(Four four, uint which, uint id) {
    Point start = end_of(four, 0, which), goal = end_of(four, 1, which);
    float share = progress_in(four.streak, id);
    return morph_particle(mix(start.position, goal.position, share), mix(start.look, goal.look, share), id);
}

Particle load_particle(uint slot, uint id) {
    return lerped(load_four(slot, id), slot % 4u, id);
}

#define HAS_BATCHES
Particle[4] load_four_particles(uint slot, uint id) {
    Four four = load_four(slot, id);
    return Particle[4](lerped(four, 0u, id), lerped(four, 1u, id + 1u), lerped(four, 2u, id + 2u), lerped(four, 3u, id + 3u));
}

// A lerp of points in two boxes stays within the same lerp of the boxes.
BatchBox batch_box(uint slot, uint id) {
    PointRanges start = starts[slot / batch_items].ranges, goal = goals[slot / batch_items].ranges;
    vec2 streak = run_progress(id);
    vec3 tail = mix(start.corner, goal.corner, streak.x), head = mix(start.corner, goal.corner, streak.y);
    vec3 low = min(tail, head);
    vec3 high = max(tail + mix(start.size, goal.size, streak.x), head + mix(start.size, goal.size, streak.y));
    vec3 center = turned(0.5 * (low + high)) - view.eye;
    vec3 reach = 0.5 * (high - low);
    float tile = tiling_width(max(unpackUnorm4x8(start.highest_look), unpackUnorm4x8(goal.highest_look)));
    return BatchBox(center, mat3(turned(vec3(reach.x, 0.0, 0.0)), vec3(0.0, reach.y, 0.0), turned(vec3(0.0, 0.0, reach.z))),
                    max(size * tile, pixels * (pixel_at(center) + view.pixel_size * length(reach))));
}
