// Polygons into triangles. Assimp 5.2.5's own step gets some concave ones wrong.
#pragma once

#include "core/math.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace myriad::model {

/// Appends n - 2 triangles, as indices into `corners`, that are wound as the polygon is. It may be
/// concave, and have holes that are bridged to its outline. Returns false if it crosses itself so
/// that the triangles can't cover it exactly.
[[nodiscard]] bool triangulate(std::span<const vec3> corners,
                               std::vector<std::uint32_t>& triangles);

}  // namespace myriad::model
