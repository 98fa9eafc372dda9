#version 450 core
// Runs for each vertex of each scale, and once more from the sun for the shadows.
#include "custom/instance.glsl"  // emit_instance(), and the mesh's position, normal, uv and color

// The fields of [buffers.Instances]. They have a divisor of 1, so they advance once an instance
// while the mesh's attributes advance once a vertex. That is all there is to instancing.
in mat3x4 model;
in vec4 tint;

void main() {
    // The tip of each scale is paler.
    float tip = clamp(-2.0 * position.z, 0.0, 1.0);
    emit_instance(model, mix(tint, vec4(1.0, 0.96, 0.85, 1.0), 0.45 * tip));
}
