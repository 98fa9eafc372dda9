// The trees' surface hook: leaves glow against the sun. An impostor is taken to be all leaves.
#include "scenes/meadow/backlight.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
#if defined(CUTOUT) || defined(IS_IMPOSTOR)
    surface.emission += 0.55 * light_through(vertex.relative, surface.albedo, 2.0);
#endif
}
