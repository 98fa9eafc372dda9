// Blends transparent things by their depth at each pixel, whatever the order in which they are
// drawn. shaders/render/transparency/layers.glsl says how.
#pragma once

#include "render/frame/frame_plan.hpp"

namespace myriad::render {

[[nodiscard]] std::vector<TargetDesc> layer_targets(const FramePlan& plan);

/// Runs each of `drawing` twice, for the layers' depths and for their colours, and then blends
/// those.
[[nodiscard]] std::vector<Pass> layer_passes(std::vector<Pass> drawing, const FramePlan& plan);

}  // namespace myriad::render
