// The shape of a landscape. shaders/lib/landscape/land.glsl reads the same numbers in the same way.
#pragma once

#include "core/math.hpp"

#include <optional>
#include <span>
#include <vector>

namespace myriad::host {

struct LandPoint {
    float height = 0;
    vec2 slope{0};    // along x and z
    float woods = 0;  // from 0 in the open to 1 deep in a forest
};

/// A square of heights that repeats without end. Far from its middle, mountains rise from it.
struct HeightMap {
    static constexpr int side = 512;

    vec2 middle{0};
    float spacing = 6;  // between two texels
    float mountains_from = 1500;
    std::vector<vec4> texels;  // each is a LandPoint

    [[nodiscard]] LandPoint at(vec2 place) const;

    /// Where a ray first meets the land, if that is near enough to see.
    [[nodiscard]] std::optional<vec3> hit(vec3 start, vec3 direction) const;
};

/// Gentle hills. The land is at a height of 0 at the origin, in a clearing.
[[nodiscard]] HeightMap rolling_hills();

/// Smooth land that passes through `places`, as nearly as its texels allow.
[[nodiscard]] HeightMap land_through(std::span<const vec3> places);

}  // namespace myriad::host
