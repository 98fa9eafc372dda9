// The surface hook of a landscape: short grass with tufts and daisies, and rock where it is steep.
#include "lib/landscape/colors.glsl"
#include "lib/view.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    vec2 place = vertex.relative.xz + view.eye.xz;
    float blur = max(length(vertex.relative_dx), length(vertex.relative_dy));
    LandPoint land = land_at(place);
    land.woods *= 0.25;  // no trees stand here
    vec3 tufts = fractal_noise(3.0 * place, 4, 3.0 * blur);
    vec3 turf = srgb_to_linear(turf_color(place, land)) * (0.8 + 0.55 * tufts.x);

    vec2 cell = floor(4.0 * place);
    vec2 daisy = cell + 0.2 + 0.6 * vec2(cell_noise(cell + 91.0), cell_noise(cell - 57.0));
    float petals = saturate((0.08 - distance(4.0 * place, daisy)) / (4.0 * blur) + 0.5) * saturate(1.5 - 16.0 * blur);
    turf = mix(turf, vec3(0.85, 0.82, 0.7), cell_noise(cell) < 0.5 * noise_and_slope(0.3 * place).x ? petals : 0.0);

    surface.albedo = mix(turf, vec3(0.24, 0.22, 0.2) * (1.0 + tufts.x), bareness(land));
    land.slope += 0.12 * tufts.yz;
    surface.normal = normal_of(land);
}
