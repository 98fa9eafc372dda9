// The sky: as the picture's background, and as a light (image-based lighting).
#pragma once

#include "render/frame/frame_plan.hpp"

namespace myriad::render {

[[nodiscard]] std::vector<TargetDesc> sky_targets(const Sky& sky, const gpu::Driver& driver);

/// Fills "panorama" and "prefiltered_sky". They last, so this runs only when the sky or the sun
/// changes.
[[nodiscard]] Pass prefilter_sky_pass(const Sky& sky);

/// Fills the pixels that no opaque draw has reached with the floor or the sky, and adds the fog.
[[nodiscard]] Pass sky_pass(const Look& look, const Camera& camera, const FramePlan& plan);

/// For shaders/render/lighting/floor.glsl.
[[nodiscard]] std::vector<gpu::Uniform> floor_uniforms(const Look& look, const Camera& camera);

}  // namespace myriad::render
