#include "render/mesh_data.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace myriad::render {

float MeshData::radius() const {
    float farthest = 0;
    for (const Vertex& vertex : vertices) {
        farthest = std::max(farthest, glm::length(vertex.position));
    }
    return farthest;
}

MeshData scaled(MeshData mesh, float factor) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position *= factor;
    }
    return mesh;
}

MeshData painted_by_position(MeshData mesh) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.color = vec4{glm::clamp(vertex.position + 0.5F, 0.0F, 1.0F) * 255.0F, 255};
    }
    return mesh;
}

MeshData welded(MeshData mesh) {
    std::vector<Vertex> kept;
    std::map<std::array<float, 3>, std::uint32_t> index_at;
    for (std::uint32_t& index : mesh.indices) {
        const Vertex& vertex = mesh.vertices[index];
        const vec3 at = vertex.position;
        const auto [entry, is_new] =
            index_at.try_emplace({at.x, at.y, at.z}, static_cast<std::uint32_t>(kept.size()));
        if (is_new) {
            kept.push_back(vertex);
        }
        index = entry->second;
    }
    mesh.vertices = std::move(kept);
    return mesh;
}

}  // namespace myriad::render
