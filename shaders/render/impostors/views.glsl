// The views in an impostor's atlas. src/render/impostors/impostor_views.hpp has the same numbers.

#ifdef IS_IMPOSTOR
const vec2 impostor_grid = vec2(16.0, 5.0);  // directions round the y axis, and elevations
const float impostor_side = 64.0;

// A quad's texture coordinates also say which view it wants, in eighths of the step from one view to
// the next. That is added to all its corners alike, so it survives interpolation.
vec2 with_view(vec2 uv, vec3 to_eye) {
    float column = fract(atan(to_eye.x, to_eye.z + 1e-9) / radians(360.0)) * impostor_grid.x;
    float row = clamp((degrees(asin(clamp(to_eye.y, -1.0, 1.0))) + 20.0) / 25.0, 0.0, impostor_grid.y - 1.0);
    return uv + 2.0 * round(8.0 * vec2(column, row));
}

// The column and the row of the wanted view, each with a fraction.
vec2 wanted_view(vec2 uv) {
    return floor(0.5 * uv + 0.25) / 8.0;
}

vec4 view_texel(sampler2DArray atlas, vec2 uv, vec2 cell, float layer, float level) {
    cell.x = mod(cell.x, impostor_grid.x);
    return textureLod(atlas, vec3((cell + uv - 16.0 * wanted_view(uv)) / impostor_grid, layer), level);
}
#endif
