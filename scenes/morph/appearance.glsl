// Makes the Particle that the renderer draws, from a place in the shape and a look.
#include "lib/color.glsl"
#include "lib/particle.glsl"
#include "look.glsl"
#include "progress.glsl"

uniform float size;
uniform float pixels;
uniform vec2 turn;  // the cosine and the sine of the shape's rotation about y

vec3 turned(vec3 place) {
    place.xz = mat2(turn, -turn.y, turn.x) * place.xz;
    return place;
}

// The width at which particles of this look would just tile the shape.
float tiling_width(vec4 look) {
    return sqrt(covered_area / float(count)) * look.a * largest_scale;
}

Particle morph_particle(vec3 place, vec4 look, uint id) {
    vec3 center = turned(place) - view.eye;

    // A quad narrower than a pixel would flicker in and out.
    float tile = tiling_width(look);
    float width = max(size * tile, pixels * pixel_at(center));
    vec4 color = vec4(srgb_to_linear(look.rgb), 1.0);
#ifndef OPAQUE
    // A wider particle is fainter, so the shape is equally bright at any size and count.
    color *= min(square(tile / width), 4.0);
#endif
    Particle particle = plain_particle(center, width, color);
#ifdef SPRITE
    particle.frame = float(hash(id) >> 8u) / 16777216.0;
#endif
    return particle;
}
