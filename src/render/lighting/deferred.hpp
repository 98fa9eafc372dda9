// The passes that work on the G-buffer. shaders/lib/gbuffer.glsl says what is in it.
#pragma once

#include "render/frame/frame_plan.hpp"

namespace myriad::render {

[[nodiscard]] std::vector<TargetDesc> deferred_targets();

/// Adds the floor to the G-buffer, finds the ambient occlusion, lights each pixel, and once the sky
/// is there too, adds reflections. The plan says which of these are wanted.
[[nodiscard]] std::vector<Pass> deferred_passes(const Look& look, const Shot& shot,
                                                const FramePlan& plan);

/// Shows the result of one pass in place of the picture.
[[nodiscard]] Pass pass_view_pass(const FramePlan& plan);

}  // namespace myriad::render
