#version 450 core
#include "render/particles/shade.glsl"

#if defined(POINTS) || defined(TRUE_SQUARE)
flat in vec3 square_on_screen;
#else
in vec2 corner;
#endif
flat in vec4 tint;
#ifdef SPRITE
flat in vec3 look;
#else
const vec3 look = vec3(-1.0);
#endif

uniform sampler2D depths;

out vec4 result;

void main() {
#if defined(POINTS) || defined(TRUE_SQUARE)
    vec2 corner = (gl_FragCoord.xy - square_on_screen.xy) / square_on_screen.z;
#endif
    result = shade_particle(tint, look, corner);
#ifdef OPAQUE
    if (result.a == 0.0) {
        discard;
    }
#endif
#ifdef SOFT
    result *= soft_edge(1.0 / gl_FragCoord.w, texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
#endif
}
