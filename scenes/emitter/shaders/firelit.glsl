// The surface hook of the hearth and its ground. The flames light it as local lights. Where those are
// switched off, a steady glow from the middle of the fire stands in for them.
#include "lib/floors/ground.glsl"
#include "lib/view.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    vec3 place = vertex.relative + view.eye;
#ifdef FRAME_HAS_LIGHTS
    vec3 lumps = fractal_noise(2.5 * (place.xz + place.y), 3, 2.5 * length(vertex.relative_dx));
    surface.albedo *= 1.0 + 0.7 * lumps.x;
    surface.normal = normalize(surface.normal - 0.12 * vec3(lumps.y, 0.0, lumps.z));
#else
    vec3 to_fire = vec3(0.0, 0.9, 0.0) - place;
    float facing = saturate(dot(surface.normal, normalize(to_fire)));
    surface.emission = surface.albedo * vec3(9.0, 2.3, 0.4) * (facing + 0.04) / (0.6 + dot(to_fire, to_fire));
#endif
}
