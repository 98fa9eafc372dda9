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

// Blends the four views that are nearest to the wanted one.
vec4 blended_views(sampler2DArray atlas, vec2 uv, float layer, float level) {
    vec2 eighths = floor(0.5 * uv + 0.25);
    vec2 first = floor(eighths / 8.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 cell = first + vec2(i % 2, i / 2);
        vec2 weights = 1.0 - abs(cell - eighths / 8.0);
        cell.x = mod(cell.x, impostor_grid.x);
        sum += weights.x * weights.y * textureLod(atlas, vec3((cell + uv - 2.0 * eighths) / impostor_grid, layer), level);
    }
    return sum;
}
#endif
