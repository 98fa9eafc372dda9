#include "render/lighting/sky/sky.glsl"

uniform float fog_end;

// Thin haze has the colour of the sky above, and thick haze that of the horizon that it hides.
vec3 fogged(vec3 color, vec3 relative) {
    float cover = fog_cover(relative);
    if (fog_end > 0.0) {
        float reach = max(length(relative.xz), abs(relative.y));
        cover = mix(cover, 1.0, square(smoothstep(0.55 * fog_end, fog_end, reach)));
    }
    vec3 toward = normalize(relative);
    // Never quite 0, or straight down through thick haze there would be no direction left.
    toward.y = max(toward.y, 1e-6) + 0.35 * square(1.0 - cover);
#if defined(PHOTOGRAPH)
    return mix(color, reflected_light(toward, 0.5), cover);
#elif defined(ATMOSPHERE)
    // Aerial perspective: air scatters blue most, so far things turn blue before they turn pale.
    return mix(clear_sky(normalize(toward), 0.0), color, pow(vec3(max(1.0 - cover, 1e-6)), vec3(0.8, 1.0, 1.35)));
#else
    return mix(color, clear_sky(normalize(toward), 0.0), cover);
#endif
}
