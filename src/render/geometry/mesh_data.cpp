#include "render/geometry/mesh_data.hpp"

#include "core/parallel.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace myriad::render {

float MeshData::radius() const {
    float farthest = 0;
    for (const Vertex& vertex : vertices) {
        farthest = std::max(farthest, glm::length(vertex.position));
    }
    return farthest;
}

std::vector<std::array<vec3, 3>> MeshData::triangles() const {
    std::vector<std::array<vec3, 3>> all(indices.size() / 3);
    for (std::size_t i = 0; i < 3 * all.size(); ++i) {
        all[i / 3].at(i % 3) = vertices[indices[i]].position;
    }
    return all;
}

std::vector<Submesh> MeshData::parts() const {
    return materials.empty() ? std::vector{Submesh{0, static_cast<std::uint32_t>(indices.size())}}
                             : submeshes;
}

MeshData with_materials(model::Mesh mesh, const model::Model& model) {
    MeshData data{.vertices = std::move(mesh.vertices), .indices = std::move(mesh.indices)};
    for (const model::Part& part : mesh.parts) {
        data.submeshes.push_back({part.first_index, part.index_count});
        data.materials.push_back(model.materials.at(part.material));
    }
    return data;
}

std::vector<CopyVertex> numbered_copies(const MeshData& mesh, std::size_t copies) {
    std::vector<CopyVertex> vertices;
    vertices.reserve(copies * mesh.vertices.size());
    for (std::size_t copy = 0; copy < copies; ++copy) {
        for (const Vertex& vertex : mesh.vertices) {
            vertices.push_back({vertex, static_cast<float>(copy)});
        }
    }
    return vertices;
}

std::vector<std::uint32_t> repeated_indices(const MeshData& mesh, std::size_t copies) {
    std::vector<std::uint32_t> repeated(copies * mesh.indices.size());
    for (const Submesh part : mesh.parts()) {
        parallel_for(copies, 256, [&](std::size_t copy) {
            const std::size_t start = (copies * part.first_index) + (copy * part.index_count);
            const auto first_vertex = static_cast<std::uint32_t>(copy * mesh.vertices.size());
            for (std::size_t i = 0; i < part.index_count; ++i) {
                repeated[start + i] = first_vertex + mesh.indices[part.first_index + i];
            }
        });
    }
    return repeated;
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
    std::vector<vec3> positions;
    positions.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        positions.push_back(vertex.position + 0.0F);  // makes -0 into 0, since bytes are compared
    }
    meshopt_generateShadowIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                                      positions.data(), positions.size(), sizeof(vec3),
                                      sizeof(vec3));
    const std::vector<std::uint32_t> kept = drop_unused_vertices(mesh.indices, positions.size());
    mesh.vertices = gathered(mesh.vertices, kept);
    for (std::vector<vec4>& stream : mesh.streams) {
        stream = gathered(stream, kept);
    }
    return mesh;
}

std::vector<std::uint32_t> drop_unused_vertices(std::vector<std::uint32_t>& indices,
                                                std::size_t vertex_count) {
    std::vector<std::uint32_t> kept(vertex_count);
    std::iota(kept.begin(), kept.end(), 0U);
    kept.resize(meshopt_optimizeVertexFetch(kept.data(), indices.data(), indices.size(),
                                            kept.data(), kept.size(), sizeof(std::uint32_t)));
    return kept;
}

}  // namespace myriad::render
