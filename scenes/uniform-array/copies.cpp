#include "copies.hpp"

#include "myriad/utility.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstddef>

namespace myriad::uniform_array {

Copies::Copies(const host::Host& host, const render::MeshData& mesh, std::uint32_t batch)
    : batch_{batch},
      vertices_{host.table("Copied vertices", render::numbered_copies(mesh, batch),
                           joined(render::vertex_fields(),
                                  {{"copy", gpu::float1, offsetof(render::CopyVertex, copy)}}))},
      indices_{host.table("Copied indices", render::repeated_indices(mesh, batch))} {}

void Copies::draw(const gpu::Program& program, const render::MeshPart& part,
                  std::span<const mat3x4> matrices, std::span<const vec3> colors) const {
    const GLint rows = program.location("rows");
    const GLint color = program.location("material.color");
    const GLint first_number = program.location("first_moving_instance");
    for (std::size_t first = 0; first < matrices.size(); first += batch_) {
        // The last batch may be partial: it simply stops early in the index buffer.
        const std::size_t copies = std::min(batch_, matrices.size() - first);
        glUniform4fv(rows, static_cast<GLsizei>(3 * copies), glm::value_ptr(matrices[first]));
        if (!colors.empty()) {
            glUniform3fv(color, 1, glm::value_ptr(colors[first / batch_ % colors.size()]));
        }
        if (first_number >= 0) {  // only temporal anti-aliasing needs it
            glUniform1ui(first_number, static_cast<GLuint>(first));
        }
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(copies) * part.index_count,
                       GL_UNSIGNED_INT, part.offset(batch_));
    }
}

}  // namespace myriad::uniform_array
