// What the floors' surface hooks share.
#include "lib/noise.glsl"
#include "lib/surface.glsl"

// How much of the pattern one pixel spans.
float footprint(SurfaceInput vertex) {
    return sqrt(length(vertex.uv_dx) * length(vertex.uv_dy));
}

// The normal of level ground that has this slope along x and z.
vec3 tilted_by(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// Returns 0 in the joint between two stones and 1 on a stone. From afar, the joints fade to their mean.
float off_joint(float to_edge, float blur) {
    const float half_joint = 0.035;
    return mix(smoothstep(half_joint - blur, half_joint + blur, to_edge), 0.88, saturate(3.0 * blur));
}
