// Paving stones, laid in rings around the origin. Each has its own shade, tilt and polish.
#include "lib/floors/ground.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    float radius = length(vertex.uv);
    float ring = floor(radius);
    float stones = floor(3.6 * (ring + 0.5));
    float along = stones * fract(atan(vertex.uv.y, vertex.uv.x + 1e-9) / tau + 0.618 * ring);
    vec2 to_edges = (0.5 - abs(fract(vec2(radius, along)) - 0.5)) * vec2(1.0, 1.75);
    float stone = off_joint(vertex.normal.y > 0.5 ? min(to_edges.x, to_edges.y) : to_edges.y, footprint(vertex));
    vec4 own = unpackUnorm4x8(hash(uint(ring) * 4096u + uint(along))) - 0.5;

    surface.albedo *= (mod(ring, 5.0) == 4.0 ? vec3(0.55, 0.36, 0.3) : vec3(1.0)) * (0.85 + 0.3 * own.x) * mix(0.35, 1.0, stone);
    surface.normal = normalize(surface.normal + 0.025 * vec3(own.y, 0.0, own.z));
    surface.roughness = mix(1.0, surface.roughness + 0.1 * own.w, stone);
}
