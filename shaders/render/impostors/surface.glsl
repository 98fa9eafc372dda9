// What an impostor's atlas has at a pixel.
#include "lib/surface.glsl"
#include "lib/surface_maps.glsl"
#include "render/impostors/views.glsl"

#ifdef IS_IMPOSTOR
uniform sampler2DArray impostor_albedo, impostor_normals;

vec4 impostor_texel(sampler2DArray atlas, SurfaceInput vertex) {
    float level = log2(impostor_side * max(max(length(vertex.uv_dx), length(vertex.uv_dy)), 1e-9));
    return blended_views(atlas, vertex.uv, floor(vertex.data.w / 2.0), level - 0.5);
}

float impostor_coverage(SurfaceInput vertex) {
    return impostor_texel(impostor_albedo, vertex).a;
}

void paint_impostor(SurfaceInput vertex, inout SurfaceOutput surface) {
#ifdef IMPOSTOR_ALBEDO
    vec4 albedo = impostor_texel(impostor_albedo, vertex);
    surface.albedo *= albedo.rgb / max(albedo.a, 0.004);
#endif
    vec3 to_eye = -normalize(vertex.relative);
    mat3 axes = image_axes(to_eye, vertex.relative_dx, vertex.relative_dy, Lookup(vertex.uv, vertex.uv_dx, vertex.uv_dy));
    surface.normal = normalize(axes * (impostor_texel(impostor_normals, vertex).xyz - 0.5) + 1e-4 * to_eye);
}
#endif
