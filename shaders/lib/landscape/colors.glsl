// The colours of a landscape's turf. Grass that grows on it takes the same ones, and so blends in.
#include "lib/color.glsl"
#include "lib/landscape/land.glsl"
#include "lib/noise.glsl"

// In sRGB: lush in the hollows and under trees, and dry in patches.
vec3 turf_color(vec2 place, LandPoint land) {
    float dry = noise_and_slope(0.021 * place).x + 0.6 * noise_and_slope(0.13 * place).x + 0.3 * length(land.slope);
    vec3 open = mix(hex(0x5c9433u), hex(0x9cb048u), smoothstep(-0.35, 0.65, dry));
    return mix(open, hex(0x3a6230u), land.woods);
}
