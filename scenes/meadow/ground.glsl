// The surface hook of the meadow's land. Near the eye it is the shade between the blades. Beyond their
// reach it stands in for them, gusts and all.
#include "backlight.glsl"
#include "wind.glsl"
#include "lib/landscape/colors.glsl"
#include "lib/view.glsl"

uniform float reach;

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    vec2 place = vertex.relative.xz + view.eye.xz;
    LandPoint land = land_at(place);
    vec3 tufts = fractal_noise(0.6 * place, 4, 0.3 * length(vertex.relative_dy));
    vec3 turf = mix(turf_color(place, land), hex(0xd6e09au), 0.25 * min(wind * gust_at(place, view.time), 1.0));
    float open = smoothstep(0.0, 0.8, length(vertex.relative) / max(reach, 1e-3));
    turf = srgb_to_linear(turf) * mix(vec3(0.2, 0.3, 0.15), vec3(0.8), open) * (1.0 + 0.5 * tufts.x);

    surface.albedo = mix(turf, vec3(0.24, 0.22, 0.2), bareness(land));
    surface.normal = normal_of(land);
    surface.occlusion = mix(0.5, 1.0, open);
    surface.emission = light_through(vertex.relative, turf, 0.0) * 0.75 * open * (1.0 - bareness(land)) * (1.0 - land.woods);
}
