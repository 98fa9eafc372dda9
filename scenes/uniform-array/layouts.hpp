// The arrangements of objects that the scene shows. None of this is part of the technique.
#pragma once

#include "myriad/meshes.hpp"
#include "myriad/passes.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace myriad::uniform_array {

/// Poses a stream of darts round a knot. Neighbours in the list fly together, so a draw is a band.
void pose_stream(std::span<mat3x4> matrices, std::uint32_t seed, double time);

/// Returns a colour for each draw: a slow rainbow over all of them, with every other one paler.
[[nodiscard]] std::vector<vec3> draw_colors(std::size_t draws);

/// Poses a row of triangles in clip space. classic_look() puts them on cornflower blue.
void pose_classic(std::span<mat3x4> matrices);
[[nodiscard]] render::MeshData classic_triangle();
[[nodiscard]] render::Look classic_look();

}  // namespace myriad::uniform_array
