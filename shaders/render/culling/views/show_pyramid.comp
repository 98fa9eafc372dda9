#version 450 core
// The depth pyramid in bands, each a level coarser than the one on its left. Near is light.
#include "lib/heat.glsl"
#include "lib/image_kernel.glsl"
#include "lib/view.glsl"

layout(rgba16f) uniform writeonly image2D hdr;
uniform sampler2D pyramid;

void main() {
    const int bands = 6;
    ivec2 size = imageSize(hdr);
    if (outside(size)) {
        return;
    }
    int level = min(this_pixel().x * bands / size.x, textureQueryLevels(pyramid) - 1);
    float depth = texelFetch(pyramid, this_pixel() >> (level + 1), level).r;
    float distance = view.near_plane / max(depth, 1e-20);
    vec3 color = depth == 0.0 ? vec3(0.0) : heat(0.15 + 0.85 / (1.0 + pow(distance / 25.0, 0.6)));
    bool between_bands = this_pixel().x * bands % size.x < bands && this_pixel().x > 0;
    imageStore(hdr, this_pixel(), vec4(between_bands ? vec3(0.3) : color, 1.0));
}
