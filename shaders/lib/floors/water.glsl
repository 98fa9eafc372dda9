// Still water, with ripples that two breezes drive across each other.
#include "lib/floors/ground.glsl"
#include "lib/view.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    float blur = footprint(vertex);
    vec2 slope = fractal_noise(vertex.uv * vec2(0.6, 1.0) + 0.22 * view.time, 3, blur).yz +
                 fractal_noise(vertex.uv * 0.37 - vec2(0.13, 0.05) * view.time, 2, 0.37 * blur).yz;
    float breeze = smoothstep(-0.2, 0.4, fractal_noise(0.03 * vertex.uv, 3, 0.03 * blur).x);
    surface.normal = tilted_by(slope * mix(0.008, 0.028, breeze));
    surface.metallic = 1.0;  // real water mirrors only 2% from above, which looks dull
    surface.albedo = 0.1 + 2.0 * surface.albedo;
    surface.roughness = mix(0.04, 0.04 + 0.08 * breeze, saturate(blur));  // for the ripples that have faded
}
