// A lawn, with lush and dry patches, tufts and daisies.
#include "lib/floors/ground.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    float blur = footprint(vertex);
    vec3 patches = fractal_noise(0.13 * vertex.uv, 4, 0.13 * blur);
    vec3 tufts = fractal_noise(5.0 * vertex.uv, 3, 5.0 * blur);
    surface.albedo *= (1.0 + patches.x * vec3(0.9, 0.4, 0.1)) * (1.0 + 0.8 * tufts.x);
    surface.normal = tilted_by(0.08 * patches.yz + 0.2 * tufts.yz);
    surface.roughness = 1.0;

    vec2 cell = floor(3.0 * vertex.uv);
    vec2 daisy = cell + 0.2 + 0.6 * vec2(cell_noise(cell + 91.0), cell_noise(cell - 57.0));
    float petals = saturate((0.09 - distance(3.0 * vertex.uv, daisy)) / (3.0 * blur) + 0.5) * saturate(1.5 - 12.0 * blur);
    surface.albedo = mix(surface.albedo, vec3(0.8), cell_noise(cell) < 0.4 * patches.x ? petals : 0.0);
}
