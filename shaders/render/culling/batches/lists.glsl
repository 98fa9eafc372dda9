// What the kernels of a batched set leave for each other. src/render/culling/work_lists.hpp has the
// same numbers.
#include "lib/indirect.glsl"

// The first part lists the batches that survive. The second lists their members that need a mesh.
layout(std430) restrict buffer Candidates { uint candidates[]; };
uniform uint first_candidate;
uniform uint most_candidates;

// Each `items` is the length of a list, and the groups cover it.
layout(std430) restrict buffer BatchDispatches { DispatchCommand dispatches[]; };
const uint batch_command = 0u, candidate_command = 1u;
const uint plotted_tally = 2u;  // this one only counts the points
const uint batches_per_group = 16u;

// Makes a command cover the entries before `end`.
void cover(uint command, uint end, uint per_group) {
    atomicMax(dispatches[command].groups.x, (end + per_group - 1u) / per_group);
    atomicMax(dispatches[command].groups.y, 1u);
    atomicMax(dispatches[command].groups.z, 1u);
}
