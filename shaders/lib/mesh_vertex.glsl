// The part of a vertex shader that is the same however the instance's matrix gets there.
#include "lib/vertex_output.glsl"

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;

// `rows` are the top three rows of the model matrix.
void emit_vertex(mat3x4 rows) {
    emit(Vertex(position, normal, uv, color), relative_to_eye(rows));
}
