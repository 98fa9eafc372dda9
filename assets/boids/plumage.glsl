// The surface hook. It says what a pixel of a bird is like, before the light falls on it.
#include "lib/surface.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    surface.emission = 1.1 * surface.albedo;
}
