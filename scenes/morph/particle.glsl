// The split layout's source for the particle renderer, which reads the positions that lerp.comp wrote.
#include "appearance.glsl"
#include "lib/packed.glsl"

#if FROM_ATTRIBUTES
in vec3 pos;
in vec4 prev_look;
in vec4 next_look;

Particle load_particle(uint slot, uint id) {
    return morph_particle(pos, mix(prev_look, next_look, progress(id)), id);
}
#else
layout(std430) readonly restrict buffer Positions { Float3 positions[]; };
layout(std430) readonly restrict buffer StartLooks { uint start_looks[]; };
layout(std430) readonly restrict buffer GoalLooks { uint goal_looks[]; };

Particle load_particle(uint slot, uint id) {
    vec4 look = mix(unpackUnorm4x8(start_looks[slot]), unpackUnorm4x8(goal_looks[slot]), progress(id));
    return morph_particle(unpack(positions[slot]), look, id);
}
#endif
