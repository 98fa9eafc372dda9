// Which cell a ray meets first.
#pragma once

#include "voxel/grid.hpp"

#include <optional>

namespace myriad::voxel {

/// Positions are near the ray's origin, not wrapped, so they can be drawn as they are. Only an
/// origin more than 2^30 cells out is brought back by whole laps of the world.
struct Hit {
    ivec3 cell{0};
    ivec3 before{0};  // the cell that the ray came from: where a new one would go
    int half = 0;     // 0 for A, 1 for B
    double distance = 0;
};

/// Tests the prisms themselves, so a ray passes through the missing half of a slope. The cell that
/// the ray starts in is not hit. A ray goes at most once round the world.
[[nodiscard]] std::optional<Hit> pick(const Grid& grid, dvec3 origin, dvec3 direction,
                                      double max_distance);

}  // namespace myriad::voxel
