// All that a scene's vertex shader needs to draw a mesh in the standard material, with shadows.
#include "custom/model.glsl"
#include "lib/mesh_vertex.glsl"

// `srgb` multiplies the mesh's own colours. Its alpha counts in a blended draw.
void emit_instance(mat3x4 rows, vec4 srgb) {
    emit(Vertex(position, normal, uv, color * srgb), relative_to_eye(rows));
}
