// The end of every vertex shader that feeds the standard material.
#include "lib/material_needs.glsl"
#include "lib/transform.glsl"
#include "lib/vertex.glsl"
#include "render/materials/vertex_colors.glsl"

#ifdef NEEDS_COLOR
out vec3 vertex_color;
#endif
#ifdef NEEDS_ALPHA
out float vertex_alpha;
#endif
#ifdef NEEDS_UV
out vec2 vertex_uv;
#endif
#ifdef NEEDS_NORMAL
out vec3 vertex_relative;
out vec3 vertex_normal;
#endif
#ifdef NEEDS_DATA
flat out vec4 vertex_data;  // for the surface hook; set it after emit()
#endif
#ifdef WRITES_MOTION
#include "render/instancing/matrix_motion.glsl"
out vec3 vertex_motion;  // from the vertex to where it was in the last frame

// A shader whose instances aren't counted by gl_InstanceID defines this before the #include.
#ifndef INSTANCE_NUMBER
#define INSTANCE_NUMBER gl_InstanceID
#endif
uniform uint first_moving_instance;
#endif

// `rows` take the vertex to where it is relative to the eye.
void emit(Vertex vertex, mat3x4 rows) {
    vec3 relative = transform_point(rows, vertex.position);
    gl_Position = project(relative);
#ifdef NEEDS_COLOR
    vertex_color = color_to_blend(vertex.color.rgb);
#endif
#ifdef NEEDS_ALPHA
    vertex_alpha = vertex.color.a;
#endif
#ifdef NEEDS_UV
    vertex_uv = vertex.uv;
#endif
#ifdef NEEDS_NORMAL
    vertex_relative = relative;
    vertex_normal = transform_normal(rows, vertex.normal);
#endif
#ifdef NEEDS_DATA
    vertex_data = vec4(0.0);
#endif
#ifdef WRITES_MOTION
    vertex_motion = transform_point(matrix_motion_of(first_moving_instance + uint(INSTANCE_NUMBER)), vertex.position);
#endif
}
