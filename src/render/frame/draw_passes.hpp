// The passes that replay a scene's plain draws, and the small ones that get targets ready for
// draws. Where a function here returns a pass without a `run`, the frame has no work for it.
#pragma once

#include "render/frame/frame_plan.hpp"

#include <span>

namespace myriad::render {

[[nodiscard]] Pass clear_depth_pass();

/// The draws of one kind. A pass has either the scene's own or those of its `backdrop`. The
/// late pass also has those that are blended in turn, so that all keep their order.
[[nodiscard]] Pass draws_pass(std::span<const Draw> draws, DrawOrder order, bool backdrop = false);

/// Attaches the targets that the draws of one kind go to.
void attach_for(const PassContext& pass, DrawOrder order);

/// Runs `passes` as one, seen from the `frozen` camera and left out of the counters. It then clears
/// the `scratch` buffers for the real camera.
[[nodiscard]] Pass frozen_view_pass(const Camera& frozen, const Shot& shot,
                                    std::vector<Pass> passes,
                                    const std::vector<const char*>& scratch);

/// The hardware tests fragments against the depth attachment only, which lacks what was rasterised
/// in compute. This copies the merged depth into it.
[[nodiscard]] Pass copy_depth_pass();

/// A 16-bit float has 11 bits, so blending thousands of faint particles into "hdr" would lose most
/// of their light. They add up in the 32-bit target "light". This adds that to "hdr" and clears it.
[[nodiscard]] Pass add_light_pass();

}  // namespace myriad::render
