// Snow that the wind has drifted.
#include "lib/floors/ground.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    vec3 drifts = fractal_noise(vertex.uv * vec2(0.25, 0.4), 6, 0.4 * footprint(vertex));
    surface.normal = tilted_by(0.13 * drifts.yz);
    surface.roughness = 0.6;
}
