#version 450 core
// Calls a scene's instance hook or particle source, so that shader reflection can tell which buffers
// and uniforms that uses. It never runs.
#define FROM_ATTRIBUTES 0
#include "lib/kernel.glsl"
#include "custom/checked_hook.glsl"

layout(local_size_x = 1) in;
layout(std430) writeonly buffer CheckedResult { mat4 checked_result[]; };

void main() {
#ifdef CHECKS_PARTICLES
    Particle particle = load_particle(slot(), item());
    checked_result[0] = mat4(particle.center, particle.width, particle.color, particle.streak, particle.frame,
                             particle.angle, vec4(0.0));
#else
    Instance instance = instance_hook(slot(), view.time);
    checked_result[0] = mat4(instance.rows[0], instance.rows[1], instance.rows[2],
                             instance.color * instance.sunlight + instance.data);
#endif
}
