#include "copies.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstddef>

namespace myriad::uniform_array {
namespace {

std::vector<std::uint32_t> copy_indices(const render::MeshData& mesh, std::uint32_t batch) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t copy = 0; copy < batch; ++copy) {
        for (const std::uint32_t index : mesh.indices) {
            indices.push_back(index + (copy * static_cast<std::uint32_t>(mesh.vertices.size())));
        }
    }
    return indices;
}

std::vector<gpu::Field> fields_with(gpu::Field extra) {
    std::vector<gpu::Field> fields = render::vertex_fields();
    fields.push_back(std::move(extra));
    return fields;
}

}  // namespace

std::vector<Copies::CopyVertex> Copies::copy_vertices(const render::MeshData& mesh,
                                                      std::uint32_t batch) {
    std::vector<CopyVertex> vertices;
    for (std::uint32_t copy = 0; copy < batch; ++copy) {
        for (const render::Vertex& vertex : mesh.vertices) {
            vertices.push_back({vertex, static_cast<float>(copy)});
        }
    }
    return vertices;
}

Copies::Copies(const host::Host& host, const render::MeshData& mesh, std::uint32_t batch)
    : batch_{batch}, indices_per_copy_{mesh.indices.size()},
      vertices_{host.table("Copied vertices", copy_vertices(mesh, batch),
                           fields_with({"copy", gpu::float1, offsetof(CopyVertex, copy)}))},
      indices_{host.table("Copied indices", copy_indices(mesh, batch))} {}

void Copies::draw(const gpu::Program& program, std::span<const mat3x4> matrices,
                  std::span<const vec3> colors) const {
    const GLint rows = program.location("rows");
    const GLint color = program.location("material.color");
    for (std::size_t first = 0; first < matrices.size(); first += batch_) {
        // The last batch may be partial: it simply stops early in the index buffer.
        const std::size_t copies = std::min(batch_, matrices.size() - first);
        glUniform4fv(rows, static_cast<GLsizei>(3 * copies), glm::value_ptr(matrices[first]));
        if (!colors.empty()) {
            glUniform3fv(color, 1, glm::value_ptr(colors[first / batch_ % colors.size()]));
        }
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(copies * indices_per_copy_),
                       GL_UNSIGNED_INT, nullptr);
    }
}

}  // namespace myriad::uniform_array
