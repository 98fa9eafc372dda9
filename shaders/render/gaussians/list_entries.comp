#version 450 core
// Lists an entry for each bin that a splat touches, in the order of depth. First each splat counts
// its bins. Then, with WRITE and the prefix sum of the counts, it knows where its entries go.
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"
#include "render/gaussians/bins.glsl"
#include "render/gaussians/ellipse.glsl"

layout(local_size_x = 256) in;

layout(std430) readonly restrict buffer Order { uint order[]; };
layout(std430) readonly restrict buffer Command { DrawCommand commands[]; };
layout(std430) restrict buffer FirstEntries { uint first_entries[]; };
layout(std430) writeonly restrict buffer EntryBins { uint entry_bins[]; };
layout(std430) writeonly restrict buffer EntrySplats { uint entry_splats[]; };

uniform usampler2D ellipses;
uniform uint count;

ivec4 bins_of(uint splat) {
    Ellipse ellipse = ellipse_from(texelFetch(ellipses, texel_of(splat, 0), 0), uvec4(0u));
    return bins_under(ellipse.center, ellipse.reach, chosen_level());
}

void main() {
    if (past_the_end()) {
        return;
    }
    bool is_seen = item() < commands[0].instance_count;
#ifdef WRITE
    if (item() >= first_entries[count]) {
        entry_bins[item()] = ~0u;  // the unused entries sort to the end
    }
    if (is_seen) {
        uint splat = order[item()];
        ivec4 bins = bins_of(splat);
        uint width = uint(bins.z - bins.x + 1);
        for (uint i = 0u, first = first_entries[item()]; i < bin_count(bins); ++i) {
            entry_bins[first + i] = bin_number(bins.xy + ivec2(i % width, i / width), chosen_level());
            entry_splats[first + i] = splat;
        }
    }
#else
    first_entries[item()] = is_seen ? bin_count(bins_of(order[item()])) : 0u;
#endif
}
