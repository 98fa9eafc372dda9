#include "lib/color.glsl"
#include "lib/particle.glsl"

uniform float light_each;

// A star is a point, drawn two pixels wide. Its light is spread over that area, so a galaxy is as bright
// at any resolution and with any number of stars.
Particle star_particle(vec3 place, vec3 srgb, float light) {
    vec3 center = place - view.eye;
    float width = 2.0 * max(pixel_at(center), 1e-4);
    return plain_particle(center, width, vec4(srgb_to_linear(srgb) * min(70.0 * light * light_each / (width * width), 30.0), 0.0));
}
