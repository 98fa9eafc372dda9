// The workload of the public benchmark apitest: a cube of cubes, 2 apart, each turning about z.
#pragma once

#include "population.hpp"

namespace myriad::transforms {

/// The entities take the lattice's places from `first` on, out of `total`.
[[nodiscard]] Layout lattice_layout(Kind kind, std::uint32_t first, std::uint32_t total,
                                    std::uint32_t seed);

[[nodiscard]] Sphere lattice_bounds(std::uint32_t total);

}  // namespace myriad::transforms
