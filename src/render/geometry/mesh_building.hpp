// Builds meshes out of simple parts, for scenery.
#pragma once

#include "render/geometry/mesh_data.hpp"

namespace myriad::render {

/// Revolves an outline of (radius, height) about the y axis. The outside is to the outline's right.
/// `color` is linear.
[[nodiscard]] MeshData lathe(const std::vector<vec2>& outline, std::uint32_t sides, vec3 color);

/// Doubles each corner of an outline, so that the faces on either side keep their own normals.
[[nodiscard]] std::vector<vec2> sharp(const std::vector<vec2>& outline);

/// Adds `part` to `mesh`: scaled, then turned, then moved to `place`.
void append(MeshData& mesh, const MeshData& part, vec3 place, quat turn = {1, 0, 0, 0},
            vec3 scale = vec3{1});

/// Gives all vertices one linear colour.
[[nodiscard]] MeshData painted(MeshData mesh, vec3 color);

/// Sets each vertex's normal to the mean of its triangles', weighted by their areas.
[[nodiscard]] MeshData with_smooth_normals(MeshData mesh);

}  // namespace myriad::render
