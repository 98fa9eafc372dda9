// `myriad lab check` includes the student's file in place of this one. Without it, these stand-ins
// let the callers be validated on their own.

vec3 to_world(vec3 position, float copy) {
    return position;
}

vec3 billboard(vec3 center, vec2 corner, float size, mat4 view) {
    return center;
}

bool is_visible(vec4 planes[6], vec3 center, float radius) {
    return true;
}
