// The lake. Its bed has no faces, so a map of the terrain's depths stands in for it.
#include "lib/noise.glsl"

uniform sampler2D lake_depths;  // over the 2048 cells after which the terrain repeats
uniform bool has_lake;

// The light that comes back from the bed: bright lines where ripples focus the sun (caustics), and
// ever bluer with depth, because water absorbs red first.
vec3 seen_through_water(vec3 world, vec3 ray, float time, float blur) {
    float depth = textureLod(lake_depths, world.xz / 2048.0, 0.0).r;
    vec3 inside = refract(ray, vec3(0.0, 1.0, 0.0), 0.75);
    vec2 bed = world.xz - inside.xz / inside.y * depth;
    float path = max(depth, 0.3) * (1.0 - 1.0 / inside.y);
    float focus = 1.0 - 5.0 * abs(noise_and_slope(0.5 * bed + 0.4 * time).x - noise_and_slope(0.5 * bed.yx - 0.3 * time).x);
    vec3 sand = vec3(0.62, 0.55, 0.36) * (1.0 + 0.7 * square(saturate(focus)) * saturate(1.0 - blur));
    return mix(vec3(0.01, 0.07, 0.13), sand, exp(-path * vec3(0.42, 0.13, 0.1)));
}

// Lines of foam roll in over the shallows.
float surf(vec3 world, float time, float blur) {
    float depth = textureLod(lake_depths, world.xz / 2048.0, 0.0).r;
    float broken = noise_and_slope(0.25 * world.xz).x;
    float crest = 0.5 + 0.5 * sin(5.0 * depth + 1.2 * time + 3.0 * broken) * saturate(1.0 - 0.3 * blur);
    return saturate(1.7 - depth + broken) * smoothstep(0.55, 0.95, crest);
}
