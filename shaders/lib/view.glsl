// The camera. Shaders light and project "relative" positions: world axes, with the eye at 0.

layout(std140, binding = 0) uniform View {
    mat4 clip_from_relative;  // in the shadow pass, this one is the sun's
    vec3 eye;
    float near_plane;
    vec3 right;
    float half_width;  // of the view, at a distance of 1
    vec3 up;
    float half_height;
    vec3 forward;
    float pixel_size;  // at a distance of 1
} view;

vec4 project(vec3 relative) {
    return view.clip_from_relative * vec4(relative, 1.0);
}

// The point that a place in the picture, from (0, 0) to (1, 1), shows at a distance of 1.
vec3 ray_through(vec2 uv) {
    vec2 offset = (2.0 * uv - 1.0) * vec2(view.half_width, view.half_height);
    return view.forward + offset.x * view.right + offset.y * view.up;
}
