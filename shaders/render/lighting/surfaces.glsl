// For the passes that work on the finished G-buffer.
#include "lib/gbuffer.glsl"
#include "lib/image_kernel.glsl"
#include "lib/view.glsl"

uniform usampler2D gbuffer;
uniform sampler2D distances;  // along the camera's forward axis

const float sky_distance = 1e30;

ivec2 within_picture(ivec2 pixel) {
    return clamp(pixel, ivec2(0), ivec2(view.size) - 1);
}

GBufferSurface surface_at(ivec2 pixel) {
    return unpack_gbuffer(texelFetch(gbuffer, pixel, 0));
}

float distance_at(ivec2 pixel) {
    return texelFetch(distances, pixel, 0).r;
}

// The point that a pixel shows, relative to the eye.
vec3 point_at(ivec2 pixel) {
    return ray_through((vec2(pixel) + 0.5) / view.size) * min(distance_at(pixel), 1e15);
}

// How many pixels away from this one its point was in the last frame, if it has moved by `motion`.
vec2 pixels_moved(ivec2 pixel, vec3 motion) {
    vec2 uv = (vec2(pixel) + 0.5) / view.size;
    vec4 clip = view.previous_clip_from_relative * vec4(ray_through(uv) + motion, 1.0 / distance_at(pixel));
    return clip.w > 0.0 ? (0.5 + 0.5 * clip.xy / clip.w - (uv - view.jitter)) * view.size : view.size;
}
