// Triangle meshes on the CPU.
#pragma once

#include "model/model.hpp"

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
    bool two_sided = false;  // a sheet, with no inside to hide its back

    /// Of the smallest sphere around the origin that holds the mesh.
    [[nodiscard]] float radius() const;
};

[[nodiscard]] MeshData scaled(MeshData mesh, float factor);

/// Colours each vertex by its position: x is red, y green and z blue.
[[nodiscard]] MeshData painted_by_position(MeshData mesh);

/// Merges vertices at one position. Right only where normals and texture coordinates are unused.
[[nodiscard]] MeshData welded(MeshData mesh);

}  // namespace myriad::render
