// Triangle meshes on the CPU.
#pragma once

#include "core/math.hpp"

#include <cstdint>
#include <vector>

namespace myriad::render {

struct Vertex {
    vec3 position{0};
    vec3 normal{0, 0, 1};
    vec2 uv{0};         // (0, 0) is an image's top left corner
    u8vec4 color{255};  // sRGB
};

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
