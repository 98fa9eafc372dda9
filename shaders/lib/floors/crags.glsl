// For far land: gullies and crags that are too fine for its mesh.
#include "lib/floors/ground.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    vec3 crags = fractal_noise(vertex.uv, 4, footprint(vertex));
    float steep = 1.15 - square(vertex.normal.y);
    vec3 across = normalize(vec3(-vertex.relative.z, 0.0, vertex.relative.x));
    surface.normal = normalize(vertex.normal - 0.5 * steep * (crags.y * across + vec3(0.0, crags.z, 0.0)));
    surface.albedo *= 1.0 + 0.8 * steep * crags.x;
}
