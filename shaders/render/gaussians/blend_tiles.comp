#version 450 core
// A work group blends one tile of the picture, with an invocation for each pixel. It goes through
// its bin's splats nearest first, so it can stop when nothing more shows through.
//
// The group fetches 256 splats at a time into shared memory. Most are only a few pixels wide, so
// each warp has a patch of 8 x 4 pixels, and a bit for each splat that touches it.
#include "render/gaussians/bins.glsl"
#include "render/gaussians/ellipse.glsl"
#include "render/gaussians/lay_over.glsl"

layout(local_size_x = 16, local_size_y = 16) in;

layout(std430) readonly restrict buffer EntryBins { uint entry_bins[]; };
layout(std430) readonly restrict buffer EntrySplats { uint entry_splats[]; };

uniform usampler2D ellipses;
uniform sampler2D depths;
uniform uint entry_count;

const uint lanes = 256u;
const ivec2 patch_pixels = ivec2(8, 4);

shared vec4 places[lanes];  // the centre, the depth and the opacity
shared vec4 shapes[lanes];
shared vec3 colors[lanes];
shared uint touching[8][lanes / 32u];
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

void fetch(uint splat, uint lane, ivec2 corner) {
    uvec4 first = texelFetch(ellipses, texel_of(splat, 0), 0);
    Ellipse ellipse = ellipse_from(first, uvec4(0u));
    vec2 low = max(ceil(ellipse.center - ellipse.reach - 0.5) - corner, 0.0);
    vec2 high = min(floor(ellipse.center + ellipse.reach - 0.5) - corner, tile_pixels - 1.0);
    if (any(greaterThan(low, high))) {
        return;  // it is in another tile of this bin
    }
    ellipse = ellipse_from(first, texelFetch(ellipses, texel_of(splat, 1), 0));
    places[lane] = vec4(ellipse.center, ellipse.depth, ellipse.color.a);
    shapes[lane] = to_sigmas(ellipse);
    colors[lane] = ellipse.color.rgb;
    ivec4 patches = ivec4(low, high) / patch_pixels.xyxy;
    for (int i = 0; i < 8; ++i) {
        if (ivec2(i % 2, i / 2) == clamp(ivec2(i % 2, i / 2), patches.xy, patches.zw)) {
            atomicOr(touching[i][lane / 32u], 1u << lane % 32u);
        }
    }
}

// Blends the fetched splats behind `sum`. Returns whether the pixel is finished.
bool blend(inout vec4 sum, uint warp, vec2 pixel, float solid_depth) {
    for (uint word = 0u; word < lanes / 32u; ++word) {
        for (uint bits = touching[warp][word]; bits != 0u; bits &= bits - 1u) {
            uint i = 32u * word + uint(findLSB(bits));
            vec4 place = places[i];
            if (place.z < solid_depth || sum.a > 0.998) {
                return true;
            }
            sum += vec4(colors[i], 1.0) * (opacity_at(pixel - place.xy, shapes[i], place.w) * (1.0 - sum.a));
        }
    }
    return false;
}

void main() {
    uint lane = gl_LocalInvocationIndex, warp = lane / 32u;
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * tile_pixels;
    ivec2 pixel = corner + ivec2(warp % 2u, warp / 2u) * patch_pixels + ivec2(lane % 8u, lane / 8u % 4u);
    if (lane < 2u) {
        range[lane] = start_of(bin_number(ivec2(gl_WorkGroupID.xy) >> chosen_level(), chosen_level()) + lane);
        finished_pixels = 0u;
    }
    barrier();
    bool inside = all(lessThan(pixel, imageSize(hdr)));
    float solid_depth = inside ? texelFetch(depths, pixel, 0).r : 2.0;
    vec4 sum = vec4(0.0);
    bool finished = false;
    for (uint left = range[1] - range[0]; left > 0u && finished_pixels < lanes; left -= min(left, lanes)) {
        if (lane < 64u) {
            touching[lane / 8u][lane % 8u] = 0u;
        }
        barrier();
        if (lane < left) {
            fetch(entry_splats[range[0] + left - 1u - lane], lane, corner);
        }
        barrier();
        if (!finished && blend(sum, warp, vec2(pixel) + 0.5, solid_depth)) {
            finished = true;
            atomicAdd(finished_pixels, 1u);
        }
        barrier();
    }
    if (inside) {
        lay_over(pixel, sum);
    }
}
