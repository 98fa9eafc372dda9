// Hi-Z occlusion culling: the depth pyramid tells whether a sphere is wholly behind what has been
// drawn. src/render/culling/depth_pyramid.hpp has the source.
#include "lib/batch.glsl"
#include "render/culling/cull_camera.glsl"
#include "render/culling/screen.glsl"

uniform sampler2D pyramid;

// Finds the first and the last pixel of a box that is along the culling camera's axes. Returns false
// if it reaches the near plane, or is out of view, which is for the frustum test to say.
bool find_pixels(vec3 center, vec3 reach, out ivec2 first, out ivec2 last) {
    mat2 outline = box_outline(center, reach);
    vec2 middle = (0.5 + view.jitter) * vec2(screen);
    first = ivec2(clamp(middle + outline[0] / cull_camera.pixel_size, vec2(0.0), vec2(screen - 1)));
    last = ivec2(clamp(middle + outline[1] / cull_camera.pixel_size, vec2(0.0), vec2(screen - 1)));
    return center.z - reach.z > view.near_plane && all(lessThanEqual(max(outline[0], -outline[1]), cull_camera.half_size));
}

// The first level at which so many pixels are within 2 x 2 texels. Level 0 is at half size.
int level_for_span(ivec2 span) {
    return min(max(findMSB(max(span.x, span.y) - 1), 0), textureQueryLevels(pyramid) - 1);
}

bool is_behind(float distance_ahead, float depth) {
    return view.near_plane / distance_ahead < depth * 0.99999;  // depth is reversed
}

// `center` is as the culling camera sees it.
bool is_hidden(vec3 center, float radius) {
    ivec2 first, last;
    if (!find_pixels(center, vec3(radius), first, last)) {
        return false;
    }
    int level = level_for_span(last - first);
    first >>= level + 1;
    last >>= level + 1;
    float a = texelFetch(pyramid, first, level).r;
    float b = texelFetch(pyramid, ivec2(last.x, first.y), level).r;
    float c = texelFetch(pyramid, ivec2(first.x, last.y), level).r;
    float d = texelFetch(pyramid, last, level).r;
    return is_behind(center.z - radius, min(min(a, b), min(c, d)));
}

// A batch's box stands for 256 instances, so it is worth a closer look, at up to 9 x 9 texels.
bool box_is_hidden(vec3 center, vec3 reach) {
    ivec2 first, last;
    bool hidden = find_pixels(center, reach, first, last);
    int level = level_for_span((last - first) / 8 + 1);
    for (int y = first.y >> level + 1; hidden && y <= last.y >> level + 1; ++y) {
        for (int x = first.x >> level + 1; hidden && x <= last.x >> level + 1; ++x) {
            hidden = is_behind(center.z - reach.z, texelFetch(pyramid, ivec2(x, y), level).r);
        }
    }
    return hidden;
}
