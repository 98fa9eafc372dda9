// Seeded random worlds, kept both as a Grid and as a plain array to check it against.
#pragma once

#include "core/random.hpp"
#include "voxel/grid.hpp"

#include <map>
#include <vector>

namespace myriad::voxel::testing {

/// The shares of cells that are empty, and of the others that are plain cubes.
struct Mix {
    float empty = 0.3F;
    float cubes = 0.3F;
};

inline Cell random_cell(Random& random, Mix mix = {}) {
    const auto below = [&](std::uint32_t end) {
        return static_cast<std::uint8_t>(random.bits() % end);
    };
    if (random.unit() < mix.empty) {
        return {};
    }
    if (random.unit() < mix.cubes) {
        const std::uint8_t type = below(8) == 0 ? 255 : 1;
        return {0, below(4) == 0 ? below(24) : std::uint8_t{0}, type, type};
    }
    return Cell{below(2) == 0 ? std::uint8_t{0} : below(16), below(24), below(3), below(3)}
        .normalised();
}

/// Random cells in a box, and nothing around it.
class Patch {
public:
    Patch(const Box& box, Random random, Mix mix) : box_{box} {
        for_each_cell(box, [&](ivec3) { cells_.push_back(random_cell(random, mix)); });
    }

    [[nodiscard]] const Box& box() const { return box_; }

    [[nodiscard]] Cell at(ivec3 place) const {
        if (place != glm::clamp(place, box_.min, box_.max - 1)) {
            return {};
        }
        const ivec3 size = box_.max - box_.min;
        const ivec3 local = place - box_.min;
        const int index = local.x + (size.x * (local.y + (size.y * local.z)));
        return cells_[static_cast<std::size_t>(index)];
    }

    [[nodiscard]] Grid grid(int side) const {
        std::map<Key, std::vector<Cell>> chunks;
        for_each_cell(box_, [&](ivec3 place) {
            std::vector<Cell>& cells = chunks[key_of(place, side)];
            cells.resize(cells_in_chunk(side));
            cells[cell_index(within_chunk(place, side), side)] = at(place);
        });
        Grid result{side};
        for (const auto& [key, cells] : chunks) {
            result.replace(key, cells);
        }
        return result;
    }

private:
    Box box_;
    std::vector<Cell> cells_;
};

/// Boxes that cross the wrap on all axes, and that cross a whole chunk on each axis in turn.
inline std::vector<Patch> random_patches(int side) {
    std::vector<Patch> patches;
    std::uint32_t id = 0;
    for (const Mix mix : {Mix{0.3F, 0.1F}, Mix{0.05F, 0.6F}, Mix{0.02F, 0.97F}, Mix{0.5F, 1}}) {
        const auto seed = static_cast<std::uint32_t>(side);
        patches.emplace_back(Box{ivec3{-5}, ivec3{5}}, Random{seed, id++}, mix);
        for (int axis = 0; axis < 3; ++axis) {
            Box box{ivec3{side - 3}, ivec3{side + 2}};
            box.min[axis] = -2;
            patches.emplace_back(box, Random{seed, id++}, mix);
        }
    }
    return patches;
}

}  // namespace myriad::voxel::testing
