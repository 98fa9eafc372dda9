#pragma once

#include "render/culling/culled_renderer.hpp"
#include "render/post/temporal.hpp"

namespace myriad::render {

/// What one picture is made from. All of it outlives the passes.
struct FrameInputs {
    const Look& look;
    const Recording& recording;
    const Shot& shot;
    const EnvironmentBlock& environment;
    const FramePlan& plan;
    CulledRenderer& culled;
    const TemporalAntialiasing& temporal;
    UniformBlock<ViewBlock>& view;
    bool sky_has_changed;
};

/// The targets that every frame has, and those that its plan asks for.
[[nodiscard]] std::vector<TargetDesc> frame_targets(const FrameInputs& frame,
                                                    const gpu::Driver& driver);

/// The host's passes that this frame needs, and the scene's, in the order in which they run.
[[nodiscard]] std::vector<Pass> frame_passes(const FrameInputs& frame);

}  // namespace myriad::render
