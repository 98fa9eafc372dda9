// A gas giant with an atmosphere. It has no mesh: each ray is intersected with an exact sphere.
#include "lib/noise.glsl"
#include "ring.glsl"

// Returns fractal noise (fBm): a sum of three octaves of value_noise(), from about -0.5 to 0.5.
float clouds(vec3 at) {
    return 0.55 * value_noise(at) + 0.28 * value_noise(2.1 * at) + 0.17 * value_noise(4.7 * at) - 0.5;
}

// Returns the planet's albedo: bands along the latitudes, stirred by noise, and one great storm.
vec3 planet_color(vec3 normal) {
    const vec3 storm = normalize(vec3(-0.42, 0.36, 0.84));
    float swirl = exp(-dot((normal - storm) * vec3(6.0, 11.0, 6.0), (normal - storm) * vec3(6.0, 11.0, 6.0)));
    vec3 stirred = normal + cross(storm, normal) * 1.6 * swirl;
    vec3 streaked = stirred * vec3(5.0, 17.0, 5.0);
    float latitude = stirred.y + 0.05 * clouds(streaked + 3.0 * clouds(stirred * 13.0));

    float band = 0.6 * ripple(latitude * 9.0 + 2.0) + 0.27 * ripple(latitude * 27.0) + 0.13 * ripple(latitude * 90.0);
    vec3 color = mix(hex(0x9c4a2cu), hex(0xe0a468u), smoothstep(0.2, 0.5, band));
    color = mix(color, hex(0xf8ead0u), smoothstep(0.48, 0.75, band));
    color = mix(color, hex(0xc8502cu), 0.7 * swirl * swirl);
    color = mix(color, hex(0x4f7896u) * (0.75 + 0.5 * band), smoothstep(0.6, 0.93, abs(latitude)));
    return srgb_to_linear(color);
}

// Returns the fraction of sunlight that passes through the ring to `position`.
float through_the_ring(vec3 position) {
    float along = -position.y / environment.sun_direction.y;
    float radius = length(position + along * environment.sun_direction);
    return along > 0.0 ? exp(-2.6 * ring_density(radius, 0.35)) : 1.0;
}

vec3 lit_planet(vec3 position, vec3 ray) {
    vec3 normal = normalize(position);
    float sunward = dot(normal, environment.sun_direction);
    float day = smoothstep(-0.08, 0.25, sunward) * (0.12 + 0.88 * saturate(sunward)) * through_the_ring(position);
    vec3 ringshine = vec3(0.012, 0.012, 0.018) * (0.5 + abs(normal.y));
    float facing = saturate(-dot(normal, ray));
    return planet_color(normal) * (environment.sun_color * (0.72 * day / pi) * mix(0.6, 1.0, sqrt(facing)) + ringshine);
}

// The air glows where a ray passes through much of it. `nearest` is the ray's nearest point to the
// planet's middle.
vec3 air_glow(vec3 nearest) {
    float height = length(nearest) - planet_radius;
    float depth = height > 0.0 ? exp(-height / 0.55) : 0.75 * exp(height / 1.3) + 0.25 * exp(height / 6.0);
    float lit = smoothstep(-0.35, 0.6, dot(normalize(nearest + 1e-6), environment.sun_direction));
    return mix(vec3(0.9, 0.35, 0.15), vec3(0.3, 0.55, 1.0), sqrt(lit)) * lit * depth * 0.7;
}
