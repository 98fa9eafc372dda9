// The picture is cut into square bins, and each gets a list of the splats that touch it.
//
// The lists have a fixed length in all, and only the GPU knows how large the splats are. So it
// counts the entries for every size of bin, and takes the smallest size at which they fit.
#include "lib/view.glsl"

const int bin_pixels = 16;  // the smallest bin. Each further level is twice as wide
const int bin_levels = 12;

layout(std430) restrict buffer Crowding {
    // For each level, the entries beyond one for each splat. Then a bit for each level that is full.
    uint crowding[];
};

uniform int finest_level;

int chosen_level() {
    return findLSB(~crowding[bin_levels] >> finest_level) + finest_level;
}

// The first and the last bin, along x and y, that have a pixel's middle inside a box.
ivec4 bins_under(vec2 center, vec2 reach, int level) {
    vec4 pixels = vec4(ceil(center - reach - 0.5), floor(center + reach - 0.5));
    return ivec4(clamp(pixels, vec4(0.0), view.size.xyxy - 1.0)) / bin_pixels >> level;
}

uint bin_count(ivec4 bins) {
    return uint((bins.z - bins.x + 1) * (bins.w - bins.y + 1));
}

uint bin_number(ivec2 bin, int level) {
    return uint(bin.y * ((int(view.size.x) / bin_pixels >> level) + 1) + bin.x);
}
