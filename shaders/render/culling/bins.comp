#version 450 core
// A single work group, in which each invocation has one bin, or a run of them if there are many.
// A prefix sum of the bins' counts lays out the sorted list, the compute rasteriser's work and its
// ids. It then writes the indirect dispatches of the kernels that follow.
#include "lib/draw_command.glsl"
#include "lib/indirect.glsl"
#include "render/culling/statistics.glsl"
#include "render/culling/tables.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly buffer Bins { Bin bins[]; };
layout(std430) buffer Counts { uvec2 counts[]; };  // x is the count; y gets the sort's next free place
layout(std430) buffer Ranges { Range ranges[]; };
layout(std430) writeonly buffer Dispatches { DispatchCommand dispatches[]; };
layout(std430) buffer Drawn { DrawCommand drawn[]; };
#ifdef WITH_COMPUTE
layout(std430) buffer IdsUsed { uvec2 ids_used[]; };  // y counts those beyond one for each instance
#else
uvec2 ids_used[1] = uvec2[](uvec2(0u));
#endif

uniform bool second_phase;
uniform bool tests_all;  // this phase looked at every instance from the camera
uniform bool counted;
uniform uint spare_id_limit;  // see src/render/culling/id_budget.hpp
uniform uint list_capacity;
uniform uint turns;

const uint lanes = 256u;
const uint bins_each = bin_slots / lanes;

shared uvec4 sums[lanes];
shared float wanted[lanes];
shared uvec2 ids_at_start;
shared uint spare_ids_taken;

// An exclusive scan (Hillis and Steele, 1986): the sum of `amount` over the invocations before this.
uvec4 sum_before(uvec4 amount) {
    uint lane = gl_LocalInvocationID.x;
    uvec4 sum = amount;
    for (uint stride = 1u; stride < lanes; stride *= 2u) {
        sums[lane] = sum;
        barrier();
        sum += lane >= stride ? sums[lane - stride] : uvec4(0u);
        barrier();
    }
    return sum - amount;
}

Bin bin_at(uint number) {
    return bins[min(number, bin_count - 1u)];
}

uint count_of(uint number) {
    return number < bin_count ? counts[number].x : 0u;
}

// The first bin that the hardware has no share in.
uint hardware_end() {
#ifdef WITH_COMPUTE
    return 2u * level_count;
#else
    return bin_count;
#endif
}

// Returns how many triangles must share an id, as a power of 2, for `spare` ids to be enough. That
// also keeps the rasteriser's invocations within 32 bits, so a spread triangle counts for its 16.
uint choose_id_shift(uint first_bin, uint spare) {
#ifdef WITH_COMPUTE
    float own = 0.0;  // a whole number could overflow
    for (uint number = first_bin; number < first_bin + bins_each; ++number) {
        Bin bin = bin_at(number);
        float weight = bin.spread ? float(spread_side * spread_side) : 1.0;
        own += float(count_of(number)) * float(max(computed_triangles(bin), 1u) - 1u) * weight;
    }
    wanted[gl_LocalInvocationID.x] = own;
    for (uint stride = lanes / 2u; stride > 0u; stride /= 2u) {
        barrier();
        if (gl_LocalInvocationID.x < stride) {
            wanted[gl_LocalInvocationID.x] += wanted[gl_LocalInvocationID.x + stride];
        }
    }
    barrier();
    float room = max(0.9 * float(spare), 0.5);  // with a margin for rounding and for each first id
    return uint(clamp(ceil(log2(max(wanted[0] / room, 1.0))), 0.0, 31.0));
#else
    return 0u;
#endif
}

// What a bin needs: places in the sorted list, work groups of the compute rasteriser, ids, and
// places in the hardware's list.
uvec4 needs_of(uint number, uint id_shift) {
    Bin bin = bin_at(number);
    uint count = count_of(number);
    uint computed = hardware_end() < bin_count ? count : 0u;
    return uvec4(count, (computed * invocations_each(bin, id_shift) + 255u) / 256u,
                 computed * ids_each(bin, id_shift), number < hardware_end() ? count : 0u);
}

void write_dispatches(uint survivors, uint raster_groups, uint listed) {
    dispatches[0] = dispatch_for(survivors, 256u);
    dispatches[1] = dispatch_for(raster_groups, 1u);
    for (uint turn = 0u; turn < turns; ++turn) {
        uint left = listed - min(listed, turn * list_capacity);
        // Even an empty turn takes an invocation for each bin, to write its command.
        dispatches[2u + turn] = dispatch_for(max(min(left, list_capacity), bin_count), 256u);
    }
}

void add_to_statistics(uint number, uint count) {
    Bin bin = bins[number];
    drawn[number].index_count = 3u * bin.triangles;
    drawn[number].instance_count += count;
    if (!bin.counted) {
        return;  // another part of the same shape counts these instances
    }
    atomicAdd(instances_drawn[0].instance_count, count);
    if (bin.triangles == 0u) {
        atomicAdd(kept[0].as_points, count);
    } else if (number < hardware_end()) {
        atomicAdd(kept[0].by_hardware, count);
    } else {
        atomicAdd(kept[0].by_compute, count);
    }
}

void main() {
    uint first_bin = gl_LocalInvocationID.x * bins_each;
    bool has_totals = gl_LocalInvocationID.x == lanes - 1u;
    // barrier() orders only shared memory, so the invocation that moves ids_used on also reads it.
    if (has_totals) {
        ids_at_start = ids_used[0];
        spare_ids_taken = 0u;
        if (tests_all) {
            atomicAdd(kept[0].in_frustum, counts[totals].y);
        }
    }
    barrier();
    uint first_id = ids_at_start.x;
    uint first = second_phase ? ranges[first_range - bin_slots + totals].first : 0u;
    uint id_shift = choose_id_shift(first_bin, spare_id_limit - min(ids_at_start.y, spare_id_limit));

    uvec4 own = uvec4(0u);
    for (uint i = 0u; i < bins_each; ++i) {
        uvec4 needs = needs_of(first_bin + i, id_shift);
        own += needs;
        if (needs.z > needs.x) {
            atomicAdd(spare_ids_taken, needs.z - needs.x);
        }
    }
    uvec4 before = sum_before(own);
    for (uint i = 0u; i < bins_each; ++i) {
        uint number = first_bin + i;
        uvec4 needs = needs_of(number, id_shift);
        ranges[first_range + number] = Range(first + before.x, number == totals ? before.w : needs.x, before.y,
                                             first_id + before.z, id_shift);
        counts[number] = uvec2(0u, number == totals ? 0u : first + before.x);
        if (counted && needs.x > 0u) {
            add_to_statistics(number, needs.x);
        }
        before += needs;
    }
    if (has_totals) {
        ids_used[0] = ids_at_start + uvec2(before.z, spare_ids_taken);
        write_dispatches(before.x, before.y, before.w);
    }
}
