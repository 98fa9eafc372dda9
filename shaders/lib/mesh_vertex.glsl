// The part of a vertex shader that is the same however the instance's matrix gets there.
#include "lib/tint.glsl"
#include "lib/vertex_output.glsl"

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;

// `rows` are the top three rows of the model matrix.
void emit_vertex(mat3x4 rows) {
    vec4 tint = vec4(tint_at(origin_of(rows)), 1.0);
    emit(Vertex(position, normal, uv, color * tint), relative_to_eye(rows));
}
