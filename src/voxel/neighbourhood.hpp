// A chunk and the 26 around it: all that a mesher may read.
#pragma once

#include "voxel/grid.hpp"
#include "voxel/prism.hpp"

#include <array>
#include <cstddef>

namespace myriad::voxel {

/// Valid until the grid changes.
class Neighbourhood {
public:
    Neighbourhood(const Grid& grid, Key key) : side_{grid.side()} {
        for_each_cell({ivec3{-1}, ivec3{2}}, [&](ivec3 offset) {
            chunks_[cell_index(offset + 1, 3)] = &grid.chunk(key + offset);
        });
    }

    [[nodiscard]] int side() const { return side_; }

    /// The offset is -1, 0 or 1 on each axis.
    [[nodiscard]] const Chunk& chunk(ivec3 offset) const {
        return *chunks_[cell_index(offset + 1, 3)];
    }
    [[nodiscard]] const Chunk& center() const { return chunk(ivec3{0}); }

    /// Which neighbour a coordinate of the centre chunk falls in.
    [[nodiscard]] int offset_of(int local) const {
        return static_cast<int>(local >= side_) - static_cast<int>(local < 0);
    }

    [[nodiscard]] Cell at(ivec3 local) const {
        return chunk({offset_of(local.x), offset_of(local.y), offset_of(local.z)})
            .at(within_chunk(local, side_));
    }

    /// Whether the centre is solid and walled in by solid chunks, as most underground ones are.
    [[nodiscard]] bool buried() const {
        const auto solid = [&](ivec3 offset) {
            return chunk(offset).uniform().value_or(Cell{}).whole();
        };
        bool all = solid(ivec3{0});
        for (std::size_t direction = 0; all && direction < side_count; ++direction) {
            all = solid(step_towards(direction));
        }
        return all;
    }

private:
    std::array<const Chunk*, 27> chunks_{};
    int side_;
};

}  // namespace myriad::voxel
