// The scene's light on a puff of smoke. A particle source may include this where LIT is defined.
#include "lib/particle.glsl"
#include "lib/shadow.glsl"
#ifdef HAS_LOCAL_LIGHTS
#include "render/lighting/lights/local_light.glsl"
#endif

// Smoke has no surface, so it takes light from all sides alike. A larger puff averages it more widely.
vec3 light_on(Particle particle) {
    float sun = 0.0;
    for (int i = 0; i < 8; ++i) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2) - 0.5;
        sun += sunlight_at(particle.center + 0.5 * particle.width * corner, vec3(0.0)) / 8.0;
    }
    vec3 sum = 0.5 * (ambient_light(vec3(0.0, 1.0, 0.0)) + ambient_light(vec3(0.0, -1.0, 0.0))) +
               environment.sun_color * sun / 4.0;
#ifdef HAS_LOCAL_LIGHTS
    for (uint i = 0u; i < 32u * light_words; ++i) {
        LocalLight lamp = local_lights[i];
        float squared = dot(lamp.center - particle.center, lamp.center - particle.center);
        if (squared < square(lamp.range)) {
            sum += lamp.color * square(1.0 - square(squared / square(lamp.range))) /
                   (4.0 * (squared + square(lamp.radius) + square(0.5 * particle.width)));
        }
    }
#endif
    return sum;
}
