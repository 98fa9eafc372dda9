// A thin leaf lets some sunlight through, so it glows when it is seen against the sun (translucency).
#include "lib/shadow.glsl"

// Light gets `depth` far into the foliage, so the shadow is looked up that much nearer to the sun.
vec3 light_through(vec3 relative, vec3 albedo, float depth) {
#ifdef DEPTH_ONLY
    return vec3(0.0);
#else
    float against = square(square(saturate(0.5 + 0.5 * dot(normalize(relative), environment.sun_direction))));
    float lit = sunlight_at(relative + depth * environment.sun_direction, environment.sun_direction);
    return environment.sun_color * mix(0.12, 1.0, lit) * albedo * vec3(1.1, 1.1, 0.7) * (0.04 + 0.27 * square(against));
#endif
}
