#include "render/frame/transparency.hpp"

#include "core/lists.hpp"

namespace myriad::render {

std::vector<TargetDesc> layer_targets(const FramePlan& plan) {
    constexpr int exact_layers = 4;
    return {{.name = "layer_depths", .format = gpu::Format::r32ui, .layers = exact_layers},
            {.name = "layer_colors", .layers = exact_layers},
            {.name = "other_layers"},
            {.name = "layer_counts",
             .size = plan.view == PassView::layers ? std::nullopt : std::optional{ivec2{1}}}};
}

std::vector<Pass> layer_passes(std::vector<Pass> drawing, const FramePlan& plan) {
    const std::vector<std::string> layers{"layer_depths", "layer_colors", "other_layers"};
    std::erase_if(drawing, [](const Pass& pass) { return !pass.run; });
    std::vector<Pass> passes;
    for (const bool finds_depths : {true, false}) {
        for (Pass pass : drawing) {
            pass.writes = joined(std::move(pass.writes), layers);
            if (plan.temporal) {
                pass.writes = joined(std::move(pass.writes), {"gbuffer", "distances"});
            }
            pass.defines.emplace_back("WRITES_LAYERS");
            pass.uniforms.emplace_back("finds_layer_depths", finds_depths);
            pass.blend = gpu::Blend::additive;
            if (finds_depths) {
                pass.name = "find layers";
                pass.accounting = Accounting::host;
            }
            passes.push_back(plan.lit_by_all(std::move(pass)));
        }
    }
    Pass blend = kernel_pass("blend layers", FrameStage::transparent,
                             "render/transparency/blend_layers.comp", {},
                             joined({"hdr", "layer_counts"}, layers));
    if (plan.view == PassView::layers) {
        blend.defines.emplace_back("COUNTS_LAYERS");
    }
    passes.push_back(std::move(blend));
    return passes;
}

}  // namespace myriad::render
