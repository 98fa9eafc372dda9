// Hi-Z occlusion culling: the depth pyramid tells whether a sphere is wholly behind what has been
// drawn. src/render/culling/depth_pyramid.hpp has the source.
#include "render/culling/cull_camera.glsl"
#include "render/culling/screen.glsl"

uniform sampler2D pyramid;

// `center` is as the culling camera sees it.
bool is_hidden(vec3 center, float radius) {
    float nearest = center.z - radius;
    if (nearest <= view.near_plane) {
        return false;
    }
    // The pixels of the box around the sphere: each side looks widest from its near or its far end.
    vec2 ends = 1.0 / vec2(nearest, center.z + radius);
    vec2 low = min((center.xy - radius) * ends.x, (center.xy - radius) * ends.y);
    vec2 high = max((center.xy + radius) * ends.x, (center.xy + radius) * ends.y);
    if (any(greaterThan(max(low, -high), cull_camera.half_size))) {
        return false;  // out of view, which is for the frustum test to say
    }
    vec2 middle = (0.5 + view.jitter) * vec2(screen);
    ivec2 first = ivec2(clamp(middle + low / cull_camera.pixel_size, vec2(0.0), vec2(screen - 1)));
    ivec2 last = ivec2(clamp(middle + high / cull_camera.pixel_size, vec2(0.0), vec2(screen - 1)));

    // Take the first level at which those pixels are within 2 x 2 texels. Level 0 is at half size.
    int span = max(last.x - first.x, last.y - first.y);
    int level = min(max(findMSB(span - 1), 0), textureQueryLevels(pyramid) - 1);
    first >>= level + 1;
    last >>= level + 1;
    float a = texelFetch(pyramid, first, level).r;
    float b = texelFetch(pyramid, ivec2(last.x, first.y), level).r;
    float c = texelFetch(pyramid, ivec2(first.x, last.y), level).r;
    float d = texelFetch(pyramid, last, level).r;
    float farthest = min(min(a, b), min(c, d));
    return view.near_plane / nearest < farthest * 0.99999;  // depth is reversed
}
