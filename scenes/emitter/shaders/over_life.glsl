// A particle's colour and size, which follow from its age.
#include "state.glsl"

uniform sampler2D over_life;  // rows: a parent's colour and its size, then a child's

vec4 ramp_at(uint row, float life) {
    vec2 size = vec2(textureSize(over_life, 0));
    return textureLod(over_life, (vec2(life * (size.x - 1.0), row) + 0.5) / size, 0.0);
}
