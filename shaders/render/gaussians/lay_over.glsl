// Lays the blended splats over the picture. A capture is fitted to photographs by blending in sRGB,
// so it looks right only if it is blended that way here too.
#include "lib/srgb.glsl"

layout(rgba16f) uniform restrict image2D hdr;

void lay_over(ivec2 pixel, vec4 splats) {
    if (splats.a > 0.0) {
        vec4 behind = imageLoad(hdr, pixel);
        vec3 blended = splats.rgb + (1.0 - splats.a) * linear_to_srgb(behind.rgb);
        imageStore(hdr, pixel, vec4(srgb_to_linear(blended), behind.a));
    }
}
