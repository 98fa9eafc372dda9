// The textures of the voxel shaders. All are made by code.
#pragma once

#include "myriad/gpu.hpp"
#include "voxel/cell.hpp"

namespace myriad::voxels {

/// Returns an array texture with a 16 x 16 tile for each natural type. Layer 0 is the side of
/// grass, and layer 16 is a faint pattern for the palette's colours.
[[nodiscard]] gpu::Texture make_tiles(gpu::Device& device);

[[nodiscard]] gpu::Texture make_palette(gpu::Device& device, const voxel::Palette& palette);

/// Returns voxel::PrismTables as a texture, laid out for scenes/voxels/shaders/prisms.glsl.
[[nodiscard]] gpu::Texture make_prism_tables(gpu::Device& device);

/// How many cells deep the terrain's water is, everywhere.
[[nodiscard]] gpu::Texture make_lake_depths(gpu::Device& device, std::uint32_t seed);

}  // namespace myriad::voxels
