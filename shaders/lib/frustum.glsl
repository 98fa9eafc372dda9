// Whether any of a sphere may be in view. Its centre is along the camera's right, up and forward,
// and `half_size` is that of the view at a distance of 1. The frustum is symmetric, so one test
// serves both sides, and one both top and bottom.
bool in_frustum(vec3 center, float radius, vec2 half_size) {
    vec2 beyond = (abs(center.xy) - half_size * center.z) * inversesqrt(1.0 + half_size * half_size);
    return max(beyond.x, beyond.y) <= radius && center.z >= -radius;
}
