// The meadow's own trees, in metres, each with its foot at the origin.
#pragma once

#include "myriad/meshes.hpp"

namespace myriad::meadow {

enum Species : std::uint8_t { oak, spruce, birch, cherry, maple };

/// One mesh for each species, in that order. They share their two materials.
[[nodiscard]] std::vector<render::MeshData> tree_meshes();

}  // namespace myriad::meadow
