// The wind is a pattern of gusts that slides over the land. Grass and trees read the same one.
#include "lib/noise.glsl"

uniform float wind;

const vec2 downwind = vec2(0.94, 0.34);

// From 0 in a lull to 1 in a gust. The gusts are long across the wind, so they read as waves.
float gust_at(vec2 place, float time) {
    vec2 blown = vec2(dot(place, downwind) - 7.0 * time, dot(place, vec2(-downwind.y, downwind.x)));
    float broad = noise_and_slope(blown * vec2(0.05, 0.022)).x;
    return smoothstep(-0.35, 0.5, broad + 0.5 * noise_and_slope(blown * vec2(0.21, 0.09) + 2.0 * broad).x);
}
