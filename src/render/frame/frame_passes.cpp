// The frame, from top to bottom. docs/architecture.md has it as a diagram.
//
// There is no render graph to compile: the order is the list's, and gpu::Device derives the memory
// barriers from what each dispatch and draw binds. Nothing clears the colour, because the sky fills
// every pixel that no opaque draw has reached.
#include "render/frame/frame_passes.hpp"

#include "core/lists.hpp"
#include "render/culling/debug_views.hpp"
#include "render/culling/depth_pyramid.hpp"
#include "render/frame/draw_passes.hpp"
#include "render/frame/transparency.hpp"
#include "render/instancing/instance_motion.hpp"
#include "render/lighting/deferred.hpp"
#include "render/lighting/lights.hpp"
#include "render/lighting/shadows.hpp"
#include "render/lighting/sky.hpp"
#include "render/post/post.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

template <class T>
void append(std::vector<T>& list, std::vector<T> more) {
    std::ranges::move(more, std::back_inserter(list));
}

/// `finish` gives a pass what it needs. That is skipped for a pass that has nothing to do.
void add(std::vector<Pass>& passes, Pass pass, const FramePlan& plan,
         Pass (FramePlan::*finish)(Pass) const) {
    if (pass.run) {
        passes.push_back((plan.*finish)(std::move(pass)));
    }
}

std::vector<Pass> opaque_passes(const FrameInputs& frame) {
    CulledRenderer& culled = frame.culled;
    const FramePlan& plan = frame.plan;
    const bool builds_pyramid =
        culled.needs_pyramid() || std::ranges::any_of(frame.recording.passes, [](const Pass& pass) {
            return pass.reads_from("pyramid");
        });

    // Plain draws come first, so that they can hide the instances that are culled.
    std::vector<Pass> passes;
    passes.push_back(clear_depth_pass());
    add(passes, draws_pass(frame.recording.draws, DrawOrder::opaque), plan, &FramePlan::opaque);

    // Early: what was visible in the last frame; or without occlusion culling, all that is in view.
    add(passes, culled.early_pass(), plan, &FramePlan::opaque);
    const std::size_t early_passes = passes.size();

    // The depth so far is reduced to a Hi-Z pyramid. Late: what that shows to have come into view.
    if (builds_pyramid) {
        passes.push_back(depth_pyramid_pass(culled.uses_compute()));
        add(passes, culled.late_pass(), plan, &FramePlan::opaque);
    }

    // Only a picture from a frozen camera can tell what is hidden from it. So all of the above is
    // done from there, and the camera then draws just what was found to be visible.
    if (const Culling& culling = frame.recording.culling;
        culling.frozen && culled.needs_pyramid()) {
        std::vector<const char*> scratch;
        if (culled.uses_compute()) {
            scratch.push_back("Visibility");
        }
        if (culling.view == DebugView::overdraw) {
            scratch.push_back("Overdraw");
        }
        const Pass frozen = frozen_view_pass(*culling.frozen, frame.shot, passes, scratch);
        passes.resize(early_passes);
        passes.insert(passes.begin(), frozen);
    }

    // A backdrop comes last, when most of it is hidden already.
    Pass backdrop = draws_pass(frame.recording.draws, DrawOrder::opaque, true);
    backdrop.stage = FrameStage::late_draw;
    add(passes, std::move(backdrop), plan, &FramePlan::opaque);
    return passes;
}

std::vector<Pass> transparent_passes(const FrameInputs& frame) {
    const FramePlan& plan = frame.plan;
    const std::vector<Draw>& draws = frame.recording.draws;
    std::vector<Pass> passes;
    if (plan.layers) {
        passes = layer_passes({draws_pass(draws, DrawOrder::in_layers),
                               frame.culled.transparent_pass(DrawOrder::in_layers)},
                              plan);
    }
    add(passes, draws_pass(draws, plan.late ? DrawOrder::late : DrawOrder::in_turn), plan,
        &FramePlan::lit_by_all);
    add(passes, frame.culled.transparent_pass(DrawOrder::late), plan, &FramePlan::lit);
    for (Pass& pass : passes) {
        pass.stage = plan.late ? FrameStage::particles : FrameStage::transparent;
    }
    return passes;
}

std::vector<Pass> host_passes(const FrameInputs& frame) {
    const auto& [look, recording, shot, environment, plan, culled, temporal, view,
                 sky_has_changed] = frame;
    std::vector<Pass> passes;

    // What the lighting will need: the sky as a light, each instance's motion, and the lamps' bins.
    if (plan.prefiltered_sky && sky_has_changed) {
        passes.push_back(prefilter_sky_pass(look.sky));
    }
    if (plan.needs_motion()) {
        passes.push_back(motion_pass(recording, temporal.picture_number()));
    }
    if (plan.lights > 0) {
        passes.push_back(lights_pass(look, recording, shot.camera));
    }

    // Everything opaque is drawn from the sun, into a shadow map for each region.
    passes.push_back(shadow_pass(environment, shot, recording, culled));

    append(passes, opaque_passes(frame));

    // The compute rasteriser left only ids in the visibility buffer. Each pixel is shaded once.
    if (culled.uses_compute()) {
        add(passes, culled.shading_pass(), plan, &FramePlan::opaque);
    }

    // With a G-buffer, nothing is lit so far. Ambient occlusion comes first, and then the lighting.
    if (plan.gbuffer) {
        append(passes, deferred_passes(look, shot, plan));
    }

    // The sky and the floor fill in what is still empty, and fog is laid over everything.
    passes.push_back(sky_pass(look, shot.camera, plan));

    // Transparent things are blended over that, and TAA smooths it all.
    if (!plan.late) {
        append(passes, transparent_passes(frame));
    }
    if (plan.temporal) {
        passes.push_back(temporal.pass(view));
    }

    // The scene's particles come here, and then the views and the post-processing.
    return passes;
}

/// The views, and then what turns linear light into a picture.
std::vector<Pass> closing_passes(const FrameInputs& frame) {
    const FramePlan& plan = frame.plan;
    std::vector<Pass> passes;
    if (!frame.recording.culled.empty()) {
        passes.push_back(culled_statistics_pass(frame.recording));
        append(passes, debug_view_passes(frame.recording.culling, frame.shot));
    }
    if (plan.view != PassView::picture) {
        passes.push_back(pass_view_pass(plan));
    }
    const bool fxaa = plan.fxaa || (plan.temporal && !frame.temporal.has_history());
    append(passes,
           post_passes(frame.look, frame.shot.post && plan.view == PassView::picture, fxaa));
    return passes;
}

}  // namespace

std::vector<TargetDesc> frame_targets(const FrameInputs& frame, const gpu::Driver& driver) {
    const ivec2 size = frame.shot.size;
    const FramePlan& plan = frame.plan;
    using gpu::Format;
    std::vector<TargetDesc> targets{
        {.name = "hdr", .format = Format::rgba16f, .label = "HDR colour"},
        {.name = "depths"},  // stands for whichever of the next two has all that was drawn
        {.name = "depth attachment", .format = Format::depth32f, .label = "Depth"},
        {.name = "merged_depth", .format = Format::r32f, .label = "Merged depth"},
        {.name = "light", .format = Format::rgba32f, .label = "Light"},
        depth_pyramid_target(size),
        {.name = "Visibility", .pixel_bytes = sizeof(uvec2)},
        {.name = "Overdraw", .pixel_bytes = sizeof(std::uint32_t)},
        bloom_target(size),
        {.name = "picture", .format = Format::rgba8, .label = "Picture"},
        {.name = "antialiased", .format = Format::rgba8, .label = "Anti-aliased picture"}};
    append(targets, shadow_targets(frame.environment.shadow_regions));
    if (plan.prefiltered_sky) {
        append(targets, sky_targets(frame.look.sky, driver));
    }
    if (plan.gbuffer) {
        append(targets, deferred_targets());
    }
    if (plan.lights > 0) {
        append(targets, light_targets(plan.lights, size));
    }
    if (plan.layers) {
        append(targets, layer_targets(plan));
    }
    if (plan.temporal) {
        append(targets, TemporalAntialiasing::targets());
    }
    return targets;
}

std::vector<Pass> frame_passes(const FrameInputs& frame) {
    std::vector<Pass> listed = host_passes(frame);
    append(listed, closing_passes(frame));
    for (const Pass& pass : frame.recording.passes) {
        listed.push_back(pass.is_lit ? frame.plan.lit_by_all(pass) : pass);
    }
    if (frame.plan.late) {
        append(listed, transparent_passes(frame));  // so that glass tints the particles behind it
    }
    std::erase_if(listed, [](const Pass& pass) { return !pass.run; });  // they have nothing to do
    if (std::ranges::any_of(listed,
                            [](const Pass& pass) { return pass.writes_to("computed_shadows"); })) {
        listed.push_back(merge_shadows_pass());
    }
    std::vector<Pass*> in_order(listed.size());
    std::ranges::transform(listed, in_order.begin(), [](Pass& pass) { return &pass; });
    std::ranges::stable_sort(in_order, {}, &Pass::stage);

    // Two more passes follow from what the others declare.
    std::vector<Pass> passes;
    passes.reserve(listed.size() + 2);
    for (auto pass = in_order.begin(); pass != in_order.end(); ++pass) {
        const bool merges_depth = (*pass)->writes_to("merged_depth");
        const bool adds_light = (*pass)->writes_to("light");
        passes.push_back(std::move(**pass));
        const auto attaches_depth = [](const Pass* later) { return later->writes_to("depths"); };
        if (merges_depth && std::any_of(pass + 1, in_order.end(), attaches_depth)) {
            passes.push_back(copy_depth_pass());
        }
        if (adds_light) {
            passes.push_back(add_light_pass());
        }
    }
    return passes;
}

}  // namespace myriad::render
