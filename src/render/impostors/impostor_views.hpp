// Photographs a shape from all round, with a small rasteriser on the CPU.
#pragma once

#include "io/image/image.hpp"
#include "render/geometry/mesh_data.hpp"

#include <span>

namespace myriad::render {

/// The atlas has a column for each direction round the y axis, and a row for each elevation.
/// shaders/render/impostors/views.glsl has the same numbers.
inline constexpr ivec2 impostor_grid{16, 5};
inline constexpr int impostor_side = 64;

/// The triangles of a shape that have one material, and as much of that as shows from afar.
struct PaintedPart {
    const MeshData* mesh = nullptr;
    Submesh indices;
    vec4 color{1};
    float cutoff = 0;  // where alpha is below this, there is a hole
    bool two_sided = false;
    const io::Image* albedo = nullptr;
};

/// In both images, alpha is the share of a texel that the shape covers. The rest is multiplied by
/// that, so that mipmaps keep a tree as dense and as green as it is.
struct ImpostorViews {
    vec3 center{0};  // of the sphere that each view shows
    float radius = 0;
    io::Image albedo{impostor_grid * impostor_side};
    io::Image normals{impostor_grid * impostor_side};  // along the view's right, up and backward
};

[[nodiscard]] ImpostorViews impostor_views(std::span<const PaintedPart> parts);

}  // namespace myriad::render
