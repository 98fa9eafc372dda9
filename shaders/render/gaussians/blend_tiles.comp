#version 450 core
// A work group blends one tile of the picture, with an invocation for each pixel. It goes through
// its bin's splats nearest first, so it can stop when nothing more shows through.
//
// The group fetches a splat for each lane into shared memory. Most are only a few pixels wide, so
// each warp has a patch of 8 x 4 pixels, and a bit for each splat that touches it.
#include "render/gaussians/bins.glsl"
#include "render/gaussians/ellipse.glsl"
#include "render/gaussians/lay_over.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) readonly restrict buffer EntryBins { uint entry_bins[]; };
layout(std430) readonly restrict buffer EntrySplats { uint entry_splats[]; };

uniform usampler2D ellipses;
uniform sampler2D depths;
uniform uint entry_count;

const ivec2 tile = ivec2(gl_WorkGroupSize), patch_pixels = ivec2(8, 4);
const uint lanes = uint(tile.x * tile.y), warps = lanes / 32u, words = warps;

shared vec4 places[lanes];  // the centre, the depth and the opacity
shared vec4 shapes[lanes];
shared vec3 colors[lanes];
shared uint touching[warps][words];
shared uint range[2];
shared uint finished_pixels;

// A binary search for the first entry of a bin.
uint start_of(uint bin) {
    uint low = 0u, high = entry_count;
    while (low < high) {
        uint middle = (low + high) / 2u;
        if (entry_bins[middle] < bin) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return low;
}

// Where a warp's patch is, among those of the tile.
ivec2 patch_of(uint warp) {
    const uint in_a_row = uint(tile.x / patch_pixels.x);
    return ivec2(warp % in_a_row, warp / in_a_row);
}

// Returns the two texels of the splat that has `nearer` others before it in the bin.
uvec4[2] fetch(uint nearer) {
    uint splat = nearer < range[1] - range[0] ? entry_splats[range[1] - 1u - nearer] : 0u;
    return uvec4[](texelFetch(ellipses, texel_of(splat, 0), 0), texelFetch(ellipses, texel_of(splat, 1), 0));
}

void share(Ellipse ellipse, uint slot, ivec2 corner) {
    vec2 low = max(ceil(ellipse.center - ellipse.reach - 0.5) - corner, 0.0);
    vec2 high = min(floor(ellipse.center + ellipse.reach - 0.5) - corner, tile - 1.0);
    if (any(greaterThan(low, high))) {
        return;  // it is in another tile of this bin
    }
    places[slot] = vec4(ellipse.center, ellipse.depth, ellipse.color.a);
    shapes[slot] = to_sigmas(ellipse);
    colors[slot] = ellipse.color.rgb;
    ivec4 patches = ivec4(low, high) / patch_pixels.xyxy;
    for (uint warp = 0u; warp < warps; ++warp) {
        if (patch_of(warp) == clamp(patch_of(warp), patches.xy, patches.zw)) {
            atomicOr(touching[warp][slot / 32u], 1u << slot % 32u);
        }
    }
}

// Blends the fetched splats behind `sum`. All lanes of a warp go through the same ones, with no branch.
void blend(inout vec4 sum, uint warp, vec2 pixel, float solid_depth) {
    for (uint word = 0u; word < words; ++word) {
        for (uint bits = touching[warp][word]; bits != 0u; bits &= bits - 1u) {
            uint i = 32u * word + uint(findLSB(bits));
            vec4 place = places[i];
            float opacity = opacity_at(pixel - place.xy, shapes[i], place.w * step(solid_depth, place.z));
            sum += vec4(colors[i], 1.0) * (opacity * (1.0 - sum.a));
        }
    }
}

void main() {
    uint lane = gl_LocalInvocationIndex, warp = lane / 32u;
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * tile;
    ivec2 pixel = corner + patch_of(warp) * patch_pixels + ivec2(lane % 8u, lane / 8u % 4u);
    if (lane < 2u) {
        range[lane] = start_of(bin_number(corner / bin_pixels >> chosen_level(), chosen_level()) + lane);
        finished_pixels = 0u;
    }
    barrier();
    bool inside = all(lessThan(pixel, imageSize(hdr)));
    float solid_depth = inside ? texelFetch(depths, pixel, 0).r : 2.0;
    vec4 sum = vec4(0.0);
    bool finished = false;
    uint listed = range[1] - range[0];
    uvec4 texels[2] = fetch(lane);
    for (uint done = 0u; done < listed && finished_pixels < lanes; done += lanes) {
        if (lane % 32u < words) {
            touching[warp][lane % 32u] = 0u;
        }
        barrier();
        if (done + lane < listed) {
            share(ellipse_from(texels[0], texels[1]), lane, corner);
        }
        texels = fetch(done + lanes + lane);  // the next ones arrive while these are blended
        barrier();
        if (!finished) {
            blend(sum, warp, vec2(pixel) + 0.5, solid_depth);
            if (finished = sum.a > 0.998 || !inside) {
                atomicAdd(finished_pixels, 1u);
            }
        }
        barrier();
    }
    if (inside) {
        lay_over(pixel, sum);
    }
}
