// Low dunes, with ripples that are steep on their lee side.
#include "lib/floors/ground.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    float blur = footprint(vertex);
    vec3 dunes = fractal_noise(0.06 * vertex.uv, 4, 0.06 * blur);
    vec3 wander = fractal_noise(0.5 * vertex.uv, 2, 0.5 * blur);
    const vec2 wind = vec2(0.8, 0.6);
    float phase = 9.0 * dot(vertex.uv, wind) + 9.0 * wander.x + 40.0 * dunes.x;
    float ripple = cos(phase + 0.6 * cos(phase)) * saturate(1.0 - 3.5 * blur) * saturate(0.7 + 2.0 * dunes.x);
    surface.normal = tilted_by(0.16 * dunes.yz + 0.2 * ripple * wind);
    surface.albedo *= 1.0 + 0.25 * dunes.x + 0.2 * fractal_noise(14.0 * vertex.uv, 2, 14.0 * blur).x;
    surface.roughness = 0.9;
}
