#version 450 core
// Works out the colour of a clear sky, into a panorama (Nishita et al., "Display of the Earth Taking
// into Account Atmospheric Scattering", 1993). Air scatters blue light most, and to all sides (Rayleigh
// scattering). Haze scatters all colours, mostly forwards (Mie scattering). Ozone absorbs orange. The
// Earth's figures are those of Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering
// Technique", 2020. Lengths are in kilometres.
#include "lib/color.glsl"
#include "lib/environment.glsl"
#include "lib/image_kernel.glsl"
#include "render/lighting/sky/panorama.glsl"

layout(rgba16f) uniform writeonly restrict image2D panorama;
uniform float haze;
uniform float brightness;

const float earth_radius = 6360.0;
const float top_radius = 6420.0;
const vec2 scale_heights = vec2(8.0, 1.2);  // over these, air and haze thin by a factor of e
const vec3 rayleigh = vec3(5.8e-3, 13.6e-3, 33.1e-3);
const vec3 ozone = vec3(1.2e-3, 3.5e-3, 0.16e-3);  // as if it were mixed into the air
const float mie = 4.0e-3;

// The share of light that gets through so many kilometres of ground-level air and haze.
vec3 transmittance(vec2 amounts) {
    return exp(-(rayleigh + ozone) * amounts.x - 1.1 * mie * haze * amounts.y);
}

// The air and haze between a point and space. This is Schüler's approximation of the Chapman function
// ("An Approximation to the Chapman Grazing-Incidence Function for Atmospheric Scattering", 2012).
vec2 amounts_towards_sun(vec3 point) {
    float radius = length(point);
    vec2 grazing = sqrt(0.5 * pi * radius / scale_heights);
    float cosine = max(dot(point / radius, environment.sun_direction), 0.0);
    return scale_heights * exp((earth_radius - radius) / scale_heights) * grazing / ((grazing - 1.0) * cosine + 1.0);
}

vec3 scattered_light(vec3 ray) {
    const vec3 eye = vec3(0.0, earth_radius + 0.2, 0.0);
    float reach = sqrt(square(eye.y * ray.y) + square(top_radius) - square(eye.y)) - eye.y * ray.y;
    float cosine = dot(ray, environment.sun_direction);
    const float g = 0.76;  // how strongly haze scatters forwards, for the Henyey-Greenstein function
    vec2 phases = vec2(0.75 * (1.0 + square(cosine)), (1.0 - g * g) / pow(1.0 + g * g - 2.0 * g * cosine, 1.5)) / (4.0 * pi);

    const int steps = 24;
    float dusk = 1.0 - smoothstep(0.1, 0.5, environment.sun_direction.y);
    vec3 sum = vec3(0.0);
    vec2 behind = vec2(0.0);
    for (int i = 0; i < steps; ++i) {
        float along = (float(i) + 0.5) / float(steps);
        vec3 point = eye + ray * reach * square(along);
        vec2 amounts = exp((earth_radius - length(point)) / scale_heights) * 2.0 * along * reach / float(steps);
        vec2 to_sun = amounts_towards_sun(point);
        vec3 by_air = rayleigh * amounts.x;
        float by_haze = mie * haze * amounts.y;
        // Light that has been scattered before comes from the sky all around. This is a guess at it:
        // bluish, and at dusk warm near the ground, more so towards the sun.
        vec3 glow = mix(vec3(0.085, 0.04, 0.045), vec3(0.24, 0.085, 0.035), square(0.5 + 0.5 * cosine));
        vec3 sky_light = mix(vec3(0.028, 0.042, 0.07), mix(vec3(0.035, 0.035, 0.07), glow, exp(-7.0 * ray.y)), dusk);
        sum += transmittance(behind + 0.5 * amounts) *
               ((by_air * phases.x + by_haze * phases.y) * transmittance(to_sun) + (by_air + by_haze) * sky_light);
        behind += amounts;
    }
    // The Look gives the sunlight on the ground, and above the air there is more.
    return sum * luminance(environment.sun_color) / max(luminance(transmittance(amounts_towards_sun(eye))), 0.3);
}

void main() {
    if (!outside(imageSize(panorama))) {
        vec3 ray = panorama_ray(min(this_uv(imageSize(panorama)), vec2(1.0, 0.5)));
        imageStore(panorama, this_pixel(), vec4(brightness * scattered_light(ray), 1.0));
    }
}
