#include "render/lighting/deferred.hpp"

#include "core/lists.hpp"
#include "render/lighting/sky.hpp"

namespace myriad::render {
namespace {

/// How far ambient occlusion looks, as a share of the picture's height. So it fits a scene of any
/// size.
constexpr float occlusion_reach = 0.07F;

Pass finish_gbuffer_pass(const Look& look, const Camera& camera, bool details) {
    const Floor floor = look.floor.value_or(Floor{});
    gpu::ProgramSource kernel{{"render/lighting/finish_gbuffer.comp"}};
    if (details && !floor.surface.empty()) {
        kernel.substitutes[surface_hook] = floor.surface;
    }
    // A float can't place a fine pattern far from the origin, so the pattern starts again now and
    // then.
    constexpr double period = 8192;
    const dvec2 eye = dvec2{camera.eye.x, camera.eye.z} / double{floor.scale};
    return {.name = "floor",
            .stage = FrameStage::shading,
            .reads = {"depths"},
            .writes = {"hdr", "gbuffer", "distances"},
            .run = [kernel](PassContext& pass) { pass.dispatch(pass.device().program(kernel)); },
            .accounting = Accounting::host,
            .uniforms = joined(floor_uniforms(look, camera),
                               {{"floor_scale", floor.scale},
                                {"eye_on_floor", eye - period * glm::round(eye / period)}})};
}

/// A pass that reads the finished G-buffer.
Pass surface_pass(const char* name, FrameStage stage, const char* kernel, const char* writes,
                  const std::vector<std::string>& reads = {},
                  std::vector<gpu::Uniform> uniforms = {}) {
    return kernel_pass(name, stage, kernel, joined({"gbuffer", "distances"}, reads), {writes},
                       std::move(uniforms));
}

Pass with_occlusion(Pass pass, const FramePlan& plan) {
    if (plan.occlusion) {
        pass.reads.emplace_back("occlusion");
        pass.defines.emplace_back("HAS_OCCLUSION");
    }
    return pass;
}

/// The target that a view shows, if it has one in this frame.
const char* source_of_view(const FramePlan& plan) {
    switch (plan.view) {
    case PassView::occlusion:
        return plan.occlusion ? "occlusion" : nullptr;
    case PassView::reflections:
        return plan.reflections ? "reflections" : nullptr;
    case PassView::layers:
        return plan.layers ? "layer_counts" : nullptr;
    case PassView::history:
        return plan.temporal ? "tracking" : nullptr;
    default:
        return nullptr;
    }
}

}  // namespace

std::vector<TargetDesc> deferred_targets() {
    using gpu::Format;
    return {{.name = "gbuffer",
             .format = Format::rgba32ui,
             .sampling = gpu::Sampling::exact,
             .label = "G-buffer"},
            {.name = "distances", .format = Format::r32f},
            {.name = "noisy_occlusion", .format = Format::r32f},
            {.name = "occlusion", .format = Format::r32f},
            {.name = "reflections"}};
}

std::vector<Pass> deferred_passes(const Look& look, const Shot& shot, const FramePlan& plan) {
    std::vector<Pass> passes{finish_gbuffer_pass(look, shot.camera, plan.details)};
    if (plan.occlusion) {
        const float reach = std::max(occlusion_reach * static_cast<float>(shot.size.y), 4.0F);
        passes.push_back(surface_pass("occlusion", FrameStage::ambient_occlusion,
                                      "render/lighting/occlusion.comp", "noisy_occlusion", {},
                                      {{"reach", reach}}));
        passes.push_back(surface_pass("occlusion", FrameStage::ambient_occlusion,
                                      "render/lighting/blur_occlusion.comp", "occlusion",
                                      {"noisy_occlusion"}));
    }
    Pass lighting =
        surface_pass("lighting", FrameStage::lighting, "render/lighting/lighting.comp", "hdr");
    if (plan.details && shot.shadows) {
        lighting.defines.emplace_back("SOFT_SHADOWS");
    }
    passes.push_back(plan.lit_by_all(with_occlusion(std::move(lighting), plan)));
    if (plan.reflections) {
        passes.push_back(surface_pass("reflections", FrameStage::transparent,
                                      "render/lighting/trace_reflections.comp", "reflections",
                                      {"hdr"}));
        passes.push_back(plan.lit(with_occlusion(
            surface_pass("reflections", FrameStage::transparent,
                         "render/lighting/add_reflections.comp", "hdr", {"reflections"}),
            plan)));
    }
    return passes;
}

Pass pass_view_pass(const FramePlan& plan) {
    const char* const source = source_of_view(plan);
    const std::string bound = source == nullptr ? "distances" : source;
    Pass view =
        surface_pass("view", FrameStage::overlay, "", "hdr", {bound},
                     {{"shown", static_cast<int>(plan.view)}, {"has_source", source != nullptr}});
    view.run = [bound](PassContext& pass) {
        pass.dispatch(pass.device().program({{"render/lighting/show.comp"}, pass.defines()}), {},
                      {gpu::read("source", pass.read(bound))});
    };
    return plan.lit_by_all(std::move(view));
}

}  // namespace myriad::render
