#include "copies.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstddef>

namespace myriad::uniform_array {
namespace {

std::vector<gpu::Field> fields_with(gpu::Field extra) {
    std::vector<gpu::Field> fields = render::vertex_fields();
    fields.push_back(std::move(extra));
    return fields;
}

}  // namespace

Copies::Copies(const host::Host& host, const render::MeshData& mesh, std::uint32_t batch)
    : batch_{batch},
      vertices_{host.table("Copied vertices", render::numbered_copies(mesh, batch),
                           fields_with({"copy", gpu::float1, offsetof(render::CopyVertex, copy)}))},
      indices_{host.table("Copied indices", render::repeated_indices(mesh, batch))} {}

void Copies::draw(const gpu::Program& program, render::Submesh part,
                  std::span<const mat3x4> matrices, std::span<const vec3> colors) const {
    const void* const offset = gpu::offset_pointer(batch_ * part.first_index * sizeof(GLuint));
    const GLint rows = program.location("rows");
    const GLint color = program.location("material.color");
    for (std::size_t first = 0; first < matrices.size(); first += batch_) {
        // The last batch may be partial: it simply stops early in the index buffer.
        const std::size_t copies = std::min(batch_, matrices.size() - first);
        glUniform4fv(rows, static_cast<GLsizei>(3 * copies), glm::value_ptr(matrices[first]));
        if (!colors.empty()) {
            glUniform3fv(color, 1, glm::value_ptr(colors[first / batch_ % colors.size()]));
        }
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(copies * part.index_count),
                       GL_UNSIGNED_INT, offset);
    }
}

}  // namespace myriad::uniform_array
