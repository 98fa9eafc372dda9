// The camera, as a uniform block (UBO). Shaders light and project "relative" positions: they have
// the world's axes, but the eye is at the origin.

layout(std140, binding = 0) uniform View {
    mat4 clip_from_relative;  // in the shadow pass, this matrix is the sun's
    vec3 eye;
    float near_plane;
    vec3 right;
    float half_width;  // of the view, at a distance of 1
    vec3 up;
    float half_height;
    vec3 forward;
    float pixel_size;  // at a distance of 1
    float time;        // in seconds since the scene started

    // Temporal anti-aliasing (TAA) moves the picture by a part of a pixel in each frame.
    float previous_time;
    vec2 jitter;       // as a share of the picture; clip_from_relative includes it
    vec2 size;         // of the picture, in pixels
    uint noise_frame;  // counts the frames, so that noise can average out; 0 without TAA
    mat4 previous_clip_from_relative;  // the last frame's camera, without its jitter
} view;

vec4 project(vec3 relative) {
    return view.clip_from_relative * vec4(relative, 1.0);
}

// The point that a place in the picture, from (0, 0) to (1, 1), shows at a distance of 1.
vec3 ray_through(vec2 uv) {
    vec2 offset = (2.0 * (uv - view.jitter) - 1.0) * vec2(view.half_width, view.half_height);
    return view.forward + offset.x * view.right + offset.y * view.up;
}
