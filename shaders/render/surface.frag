#version 450 core
// Hands what the rasteriser interpolated to the standard material.
#include "lib/material.glsl"

in vec3 vertex_color;
#ifdef ALBEDO_MAP
in vec2 vertex_uv;
#endif
#ifndef UNLIT
in vec3 vertex_relative;
in vec3 vertex_normal;
#endif

out vec4 result;

void main() {
    SurfacePoint point =
        SurfacePoint(vec3(0.0), vec3(0.0), vertex_color, vec2(0.0), vec2(0.0), vec2(0.0));
#ifdef ALBEDO_MAP
    point.uv = vertex_uv;
    point.uv_dx = dFdx(vertex_uv);
    point.uv_dy = dFdy(vertex_uv);
#endif
#ifndef UNLIT
    point.relative = vertex_relative;
    point.normal = normalize(gl_FrontFacing ? vertex_normal : -vertex_normal);
#endif
    result = vec4(shade(point), 1.0);
}
