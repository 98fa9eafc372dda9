#version 450 core
// Adds the points that batches/members.comp has plotted to the statistics.
#include "render/culling/batches/lists.glsl"
#include "render/culling/statistics.glsl"

layout(local_size_x = 1) in;

void main() {
    instances_drawn[0].instance_count += dispatches[plotted_tally].items;
    kept[0].as_points += dispatches[plotted_tally].items;
    kept[0].crowded_out += max(dispatches[candidate_command].items, most_candidates) - most_candidates;
}
