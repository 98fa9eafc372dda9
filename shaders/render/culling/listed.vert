#version 450 core
// Draws the hardware's share of a culled set, from the list that list.comp wrote.
#ifdef INSTANCES_IN_SSBO
#extension GL_ARB_shader_draw_parameters : require
#endif
#include "lib/instance_input.glsl"
#include "lib/mesh_vertex.glsl"
#include "render/culling/point.glsl"
#include "render/culling/screen.glsl"
#include "render/instancing/deform.glsl"

#ifdef NEEDS_NORMAL
flat out float vertex_sunlight;
#endif

#ifdef WRITES_MOTION
#ifdef INSTANCES_IN_SSBO
layout(std430) readonly restrict buffer Before { ListedBefore listed_before[]; };
#define before_rows listed_before[gl_BaseInstanceARB + gl_InstanceID].rows
#define before_data listed_before[gl_BaseInstanceARB + gl_InstanceID].data
#else
in mat3x4 before_rows;
in vec4 before_data;
#endif

vec3 position_before(Instance instance) {
    instance.rows = before_rows;
    instance.data = before_data;
    Vertex vertex = Vertex(position, normal, uv, color);
#ifndef POINTS
    vertex = deformed_vertex(vertex, uint(gl_VertexID), instance, view.previous_time);
#endif
    return transform_point(instance.rows, vertex.position);
}
#endif

void main() {
    Instance instance = this_instance();
    Vertex vertex = Vertex(position, normal, uv, color);
#ifndef POINTS
    vertex = deformed_vertex(vertex, uint(gl_VertexID), instance, view.time);
#endif
    vertex.color *= instance.color;
    emit(vertex, instance.rows);
#ifdef NEEDS_NORMAL
    vertex_sunlight = instance.sunlight;
#endif
#ifdef NEEDS_DATA
    vertex_data = instance.data;
#endif
#ifdef WRITES_MOTION
    vertex_motion = position_before(instance) - transform_point(instance.rows, vertex.position);
#endif

#ifdef POINTS
    // The point goes to the middle of its pixel, so that no rounding can move it to the next.
    vec2 middle = floor(window_position(gl_Position)) + 0.5;
    gl_Position.xy = (2.0 * middle / vec2(screen) - 1.0) * gl_Position.w;
#ifdef NEEDS_NORMAL
    vertex_normal = point_normal(vertex_relative);
    vertex_sunlight *= point_sunlight;
#endif
#endif
}
