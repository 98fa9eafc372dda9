#version 450 core
// Shows the baked texture at the picture's right edge. Time runs down it, each bone has three columns,
// and a white line starts each clip. Grey is a matrix that moves nothing.
#include "lib/image_kernel.glsl"
#include "lib/skinning.glsl"

layout(rgba8) uniform writeonly restrict image2D picture;
uniform sampler2D baked_poses;

void main() {
    vec2 size = vec2(imageSize(picture));
    vec2 panel = vec2(min(0.42 * size.y, 0.4 * size.x), 0.92 * size.y);
    vec2 place = (vec2(this_pixel().x, size.y - float(this_pixel().y)) - vec2(size.x - panel.x - 0.04 * size.y, 0.04 * size.y)) / panel;
    if (outside(imageSize(picture)) || any(lessThan(place, vec2(0.0))) || any(greaterThanEqual(place, vec2(1.0)))) {
        return;
    }
    vec2 texels = vec2(textureSize(baked_poses, 0));
    ivec2 texel = ivec2(place * texels);
    vec4 row = texelFetch(baked_poses, texel, 0);
    vec3 color = 0.45 + 0.7 * (row.xyz - mat3(1.0)[texel.x % 3]) + 0.7 * row.w;
    for (int clip = 1; clip < textureSize(clips, 0).y; ++clip) {
        color = abs(clip_at(uint(clip)).first_row / texels.y - place.y) * panel.y < 1.0 ? vec3(1.0) : color;
    }
    imageStore(picture, this_pixel(), vec4(color, 1.0));
}
