// The built-in capture: a cherry tree on a floating island. Code makes it, and no camera.
#pragma once

#include "myriad/meshes.hpp"

namespace myriad::splats {

inline constexpr vec3 blossom_sun{-0.62F, 0.56F, 0.55F};

/// Makes about `count` splats, with the sun's light and shadow in their colours.
[[nodiscard]] model::Splats blossom(std::uint32_t count, std::uint32_t seed);

}  // namespace myriad::splats
