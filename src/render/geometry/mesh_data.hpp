// Triangle meshes on the CPU.
#pragma once

#include "model/model.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace myriad::render {

using model::Vertex;

/// A stretch of a mesh's indices.
struct Submesh {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
};

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  // counter-clockwise from outside
    std::vector<Submesh> submeshes;
    bool two_sided = false;                  // a sheet, with no inside to hide its back
    std::vector<model::Material> materials;  // if it came from a file: one for each sub-mesh

    /// More data for a deform hook, such as joints and weights. Each stream has a value a vertex.
    std::vector<std::vector<vec4>> streams;

    /// The radius of the smallest sphere around the origin that holds the mesh.
    [[nodiscard]] float radius() const;

    /// The stretches that take a draw each: the sub-meshes if they have materials, or else the
    /// whole.
    [[nodiscard]] std::vector<Submesh> parts() const;

    /// The corners of each triangle.
    [[nodiscard]] std::vector<std::array<vec3, 3>> triangles() const;
};

/// One of a model's meshes, with the materials that it uses.
[[nodiscard]] MeshData with_materials(model::Mesh mesh, const model::Model& model);

/// A vertex that knows which copy of the mesh it is in, for instancing through uniform arrays.
struct CopyVertex {
    Vertex vertex;
    float copy = 0;
};

[[nodiscard]] std::vector<CopyVertex> numbered_copies(const MeshData& mesh, std::size_t copies);

/// The indices for `copies` of the mesh's vertices laid end to end. Each part's copies are
/// together, and start at `copies` times the part's first index.
[[nodiscard]] std::vector<std::uint32_t> repeated_indices(const MeshData& mesh, std::size_t copies);

[[nodiscard]] MeshData scaled(MeshData mesh, float factor);

/// Colours each vertex by its position: x is red, y green and z blue.
[[nodiscard]] MeshData painted_by_position(MeshData mesh);

/// Merges the vertices that share a position. Use it only where normals and texture coordinates
/// don't matter.
[[nodiscard]] MeshData welded(MeshData mesh);

/// Numbers the vertices anew, in the order in which `indices` first use them. Returns the old
/// number of each vertex that is left.
[[nodiscard]] std::vector<std::uint32_t> drop_unused_vertices(std::vector<std::uint32_t>& indices,
                                                              std::size_t vertex_count);

/// The values of the vertices with these numbers.
template <class T>
[[nodiscard]] std::vector<T> gathered(const std::vector<T>& values,
                                      const std::vector<std::uint32_t>& numbers) {
    std::vector<T> result(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        result[i] = values.at(numbers[i]);
    }
    return result;
}

}  // namespace myriad::render
