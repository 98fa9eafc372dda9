#version 450 core
// Deals the survivors into their bins' stretches of the sorted list: a counting sort's last step.
#include "render/culling/tables.glsl"
#include "lib/indirect.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer Dispatches { DispatchCommand dispatches[]; };
layout(std430) writeonly restrict buffer Sorted { uint sorted[]; };

#ifdef STABLE_SORT
// The radix sort has put them in order already, so they only have to be copied.
layout(std430) readonly restrict buffer Order { uint order[]; };
layout(std430) readonly restrict buffer Ranges { Range ranges[]; };

void main() {
    uint index = flat_group() * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
    if (index < dispatches[0].items) {
        sorted[ranges[first_range].first + index] = order[index];
    }
}
#else
layout(std430) readonly restrict buffer Survivors { uint survivors[]; };
layout(std430) restrict buffer Counts { uvec2 counts[]; };
#ifdef CANDIDATES
layout(std430) readonly restrict buffer Candidates { uint candidates[]; };
uniform uint first_candidate;
#endif

shared uint in_bin[bin_slots];  // first how many the group has in each bin, then where they start

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint index = flat_group() * gl_WorkGroupSize.x + lane;
    bool real = index < dispatches[0].items;
    uint survivor = real ? survivors[index] : 0u;
    uint bin = survivor >> 24u;
    in_bin[lane] = 0u;
    barrier();

    uint place = real ? atomicAdd(in_bin[bin], 1u) : 0u;
    barrier();
    if (in_bin[lane] > 0u) {
        in_bin[lane] = atomicAdd(counts[lane].y, in_bin[lane]);
    }
    barrier();
    if (real) {
#ifdef CANDIDATES
        sorted[in_bin[bin] + place] = candidates[first_candidate + (survivor & 0xffffffu)];
#else
        sorted[in_bin[bin] + place] = survivor & 0xffffffu;
#endif
    }
}
#endif
