#pragma once

#include "myriad/files.hpp"
#include "myriad/meshes.hpp"

namespace myriad::belt {

/// Returns a lumpy, chipped and cratered rock of 12,288 triangles, within a radius of 0.5.
[[nodiscard]] render::MeshData asteroid(std::uint32_t seed);

/// Craters that are too small for a mesh, as an image that tiles. Red and green are the slopes
/// across and down it, and blue is the shade.
[[nodiscard]] io::Image crater_map();

}  // namespace myriad::belt
