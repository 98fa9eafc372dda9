#include "render/geometry/mesh_building.hpp"

#include "core/color.hpp"

#include <algorithm>

namespace myriad::render {

MeshData lathe(const std::vector<vec2>& outline, std::uint32_t sides, vec3 color) {
    MeshData mesh;
    for (std::uint32_t ring = 0; ring < outline.size(); ++ring) {
        const vec2 along = outline[std::min<std::size_t>(ring + 1, outline.size() - 1)] -
                           outline[std::max(ring, 1U) - 1];
        for (std::uint32_t side = 0; side < sides; ++side) {
            const float angle = tau * static_cast<float>(side) / static_cast<float>(sides);
            const vec3 out{std::sin(angle), 0, std::cos(angle)};
            mesh.vertices.push_back({out * outline[ring].x + y_axis * outline[ring].y,
                                     glm::normalize(out * along.y - y_axis * along.x),
                                     {},
                                     srgb_bytes(color)});
            const std::uint32_t here = (ring * sides) + side;
            const std::uint32_t next = (ring * sides) + ((side + 1) % sides);
            if (ring > 0) {
                mesh.indices.insert(mesh.indices.end(),
                                    {here - sides, next - sides, next, here - sides, next, here});
            }
        }
    }
    return mesh;
}

std::vector<vec2> sharp(const std::vector<vec2>& outline) {
    std::vector<vec2> doubled;
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        doubled.insert(doubled.end(), {outline[i], outline[i + 1]});
    }
    return doubled;
}

void append(MeshData& mesh, const MeshData& part, vec3 place, quat turn, vec3 scale) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (Vertex vertex : part.vertices) {
        vertex.position = place + turn * (vertex.position * scale);
        vertex.normal = turn * glm::normalize(vertex.normal / scale);
        mesh.vertices.push_back(vertex);
    }
    for (const std::uint32_t index : part.indices) {
        mesh.indices.push_back(first + index);
    }
}

MeshData painted(MeshData mesh, vec3 color) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.color = srgb_bytes(color);
    }
    return mesh;
}

MeshData with_smooth_normals(MeshData mesh) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = vec3{0};
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        Vertex& a = mesh.vertices[mesh.indices[i]];
        Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const vec3 twice_area = glm::cross(b.position - a.position, c.position - a.position);
        a.normal += twice_area;
        b.normal += twice_area;
        c.normal += twice_area;
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = vertex.normal == vec3{0} ? y_axis : glm::normalize(vertex.normal);
    }
    return mesh;
}

}  // namespace myriad::render
