// The part of a vertex shader that is the same however the instance's matrix gets there.
#include "lib/view.glsl"

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;

// Vertex work is what instancing doesn't save, so each variant passes on only what it needs.
#ifndef DEPTH_ONLY
out vec3 vertex_color;
#ifdef ALBEDO_MAP
out vec2 vertex_uv;
#endif
#ifndef UNLIT
out vec3 vertex_relative;
out vec3 vertex_normal;
#endif
#endif

// A normal transforms by the inverse transpose, or a stretched mesh is lit wrongly. The cofactors
// are that matrix times the determinant, and need no division; only its sign has to be undone.
vec3 transform_normal(mat3x4 rows, vec3 n) {
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    float size = max(max(length(x), length(y)), max(length(z), 1e-18));
    x /= size, y /= size, z /= size;  // so that a tiny or a huge scale can't overflow
    vec3 turned = vec3(dot(cross(y, z), n), dot(cross(z, x), n), dot(cross(x, y), n));
    return dot(cross(y, z), x) < 0.0 ? -turned : turned;
}

// `rows` are the top three rows of the model matrix; the fourth is always (0, 0, 0, 1).
void emit_vertex(mat3x4 rows) {
    // The eye is taken off first: far from the origin, a float has no digits left for the mesh.
    vec3 origin = vec3(rows[0].w, rows[1].w, rows[2].w) - view.eye;
    vec3 relative = position * mat3(rows) + origin;
    gl_Position = project(relative);
#ifndef DEPTH_ONLY
    vertex_color = color.rgb;
#ifdef ALBEDO_MAP
    vertex_uv = uv;
#endif
#ifndef UNLIT
    vertex_relative = relative;
    vertex_normal = transform_normal(rows, normal);
#endif
#endif
}
