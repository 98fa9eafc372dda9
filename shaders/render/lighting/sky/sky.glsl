// The sky's colour in a direction. It is a photograph (PHOTOGRAPH), a physical sky (ATMOSPHERE), or
// else the Look's gradient.
#include "lib/environment.glsl"
#include "lib/noise.glsl"
#include "render/lighting/sky/panorama.glsl"

uniform sampler2D panorama;
uniform float cloud_cover;

// `blur` is the angle that one pixel spans.
vec3 clear_sky(vec3 ray, float blur) {
#if defined(PHOTOGRAPH) || defined(ATMOSPHERE)
    float texels = float(textureSize(panorama, 0).y);
    float level = log2(max(blur * texels / pi, 1.0));
    vec2 uv = panorama_place(ray);
    float margin = min(exp2(level) / texels, 0.5);  // or the top would blend with the bottom
    return textureLod(panorama, vec2(uv.x, clamp(uv.y, margin, 1.0 - margin)), level).rgb;
#else
    return air_gradient(ray);
#endif
}

// Large noise decides where the clouds are, and fine noise frays them.
float cloud_thickness(vec2 place, int octaves, float blur) {
    float frayed = fractal_noise(3.1 * place, octaves, 3.1 * blur).x;
    float heaps = noise_and_slope(0.9 * place + 0.5 * frayed).x + 0.8 * noise_and_slope(0.27 * place + 5.0).x;
    return max(0.6 * heaps + 0.36 * frayed + cloud_cover - 0.47, 0.0);
}

// The clouds are one layer of noise, on a dome. They are dark where more cloud lies towards the sun,
// and have a silver lining where they are thin. The alpha is how much they hide.
vec4 clouds_along(vec3 ray, float blur, float time) {
    if (cloud_cover <= 0.0 || ray.y <= 0.0) {
        return vec4(0.0);
    }
    float distance = 1.3 / (ray.y + 0.1);
    vec2 place = ray.xz * distance + vec2(0.006, 0.002) * time + vec2(3.0, 11.0);
    blur *= 0.3 * square(distance);
    float thickness = cloud_thickness(place, 6, blur);
    if (thickness == 0.0) {
        return vec4(0.0);
    }
    // A heap's near edge is its top, which the sun reaches, and its far edge is its base.
    vec2 sunward = normalize(environment.sun_direction.xz + 1e-4) - 2.5 * environment.sun_direction.y * ray.xz;
    float shade = 0.4 * thickness + cloud_thickness(place + 0.05 * sunward, 5, blur) + cloud_thickness(place + 0.2 * sunward, 2, blur);
    float lining = 1.0 + 3.0 * exp(7.0 * (dot(ray, environment.sun_direction) - 1.0)) * exp(-6.0 * thickness);
    vec3 sky_light = 0.7 * clear_sky(vec3(0.0, 1.0, 0.0), 0.0) + 0.45 * clear_sky(normalize(vec3(-ray.x, 0.15, -ray.z)), 0.0);
    vec3 color = environment.sun_color * (0.02 + 0.27 * exp(-3.2 * shade)) * lining + sky_light;
    return vec4(color, (1.0 - exp(-thickness * (3.0 + 45.0 * thickness))) * smoothstep(0.0, 0.12, ray.y));
}
