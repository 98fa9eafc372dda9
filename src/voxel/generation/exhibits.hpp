// The small demonstration worlds. Each is a function from a position to a cell.
#pragma once

#include "voxel/cell.hpp"

namespace myriad::voxel {

/// The world `shapes` fills the cells from (0, 0, 0) up to this size.
inline constexpr ivec3 shapes_size{28, 3, 33};

/// Three lawns of 8 x 3 plinths, one plinth for each rotation: half A alone, half B
/// alone, and both in two types.
[[nodiscard]] Cell shapes_cell(ivec3 at);

/// Funnels of sand and a tank of water, over shelves and terraces in a walled basin.
[[nodiscard]] Cell sandbox_cell(ivec3 at, int extent);

/// The same funnels with wide openings, and already pouring straight into the basin.
[[nodiscard]] Cell deluge_cell(ivec3 at, int extent);

}  // namespace myriad::voxel
