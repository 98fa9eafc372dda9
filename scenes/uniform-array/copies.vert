#version 450 core
// Shader instancing, as before hardware had any: no instanced draw, gl_InstanceID or storage
// buffer. Each vertex carries the number of its copy of the mesh, and looks its matrix up by that.
in float copy;  // shader model 2 had no integer attributes

#define INSTANCE_NUMBER copy  // for motion vectors
#include "lib/mesh_vertex.glsl"

// Each matrix takes three rows. The scene defines BATCH, the number of copies.
#ifndef BATCH
#define BATCH 1
#endif
uniform vec4 rows[3 * BATCH];

void main() {
    int first = 3 * int(copy);
    mat3x4 model = mat3x4(rows[first], rows[first + 1], rows[first + 2]);
    emit_vertex(model);
#ifdef CLIP_SPACE
    gl_Position = vec4(vec4(position, 1.0) * model, 1.0);  // no camera
#endif
}
