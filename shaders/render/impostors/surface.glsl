// What an impostor's atlas has at a pixel.
#include "lib/surface.glsl"
#include "lib/surface_maps.glsl"
#include "render/impostors/views.glsl"

#ifdef IS_IMPOSTOR
uniform sampler2DArray impostor_albedo, impostor_normals;

vec4 impostor_texel(sampler2DArray atlas, SurfaceInput vertex, vec2 cell) {
    float level = 0.5 * log2(max(max(dot(vertex.uv_dx, vertex.uv_dx), dot(vertex.uv_dy, vertex.uv_dy)), 1e-18));
    return view_texel(atlas, vertex.uv, cell, floor(vertex.data.w / 2.0), level + log2(impostor_side) - 0.5);
}

// Blends the four views that are nearest to the wanted one.
vec4 blended_views(sampler2DArray atlas, SurfaceInput vertex) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 cell = floor(wanted_view(vertex.uv)) + vec2(i % 2, i / 2);
        vec2 weights = 1.0 - abs(cell - wanted_view(vertex.uv));
        sum += weights.x * weights.y * impostor_texel(atlas, vertex, cell);
    }
    return sum;
}

// Far more pixels are tested than are shaded. So the test looks at just one of the four views, picked
// by `chance`, which is the same on average.
bool is_impostor_hole(SurfaceInput vertex, float chance) {
    vec2 cell = floor(wanted_view(vertex.uv) + fract(chance * vec2(64.0, 4096.0)));
    return impostor_texel(impostor_albedo, vertex, cell).a < chance;
}

void paint_impostor(SurfaceInput vertex, inout SurfaceOutput surface) {
#ifdef IMPOSTOR_ALBEDO
    vec4 albedo = blended_views(impostor_albedo, vertex);
    surface.albedo *= albedo.rgb / max(albedo.a, 0.004);
#endif
    vec3 to_eye = -normalize(vertex.relative);
    mat3 axes = image_axes(to_eye, vertex.relative_dx, vertex.relative_dy, Lookup(vertex.uv, vertex.uv_dx, vertex.uv_dy));
    surface.normal = normalize(axes * (blended_views(impostor_normals, vertex).xyz - 0.5) + 1e-4 * to_eye);
}
#endif
