// A panorama has longitude across it and latitude down it (equirectangular). Its middle is along -z.
#include "lib/math.glsl"

vec2 panorama_place(vec3 ray) {
    return vec2(0.5 + atan(ray.x, -ray.z + 1e-20) / tau, acos(clamp(ray.y, -1.0, 1.0)) / pi);
}

vec3 panorama_ray(vec2 uv) {
    vec2 around = circle(tau * (uv.x - 0.5));
    vec2 down = circle(pi * uv.y);
    return vec3(around.y * down.y, down.x, -around.x * down.y);
}
