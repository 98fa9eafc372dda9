#include "render/lighting/shadows.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

void draw_into_region(const PassContext& pass, const Draw& draw, std::size_t region) {
    if (!draw.casts_shadows || draw.material->desc().blend != gpu::Blend::opaque) {
        return;
    }
    if (draw.shadow_commands.empty()) {
        pass.draw_shadow(draw, draw.commands);
    } else if (const gpu::Array* const commands = draw.shadow_commands.at(region)) {
        pass.draw_shadow(draw, commands);
    }
}

}  // namespace

std::vector<Sphere> cascade_regions(const Cascades& cascades, const Camera& camera, double aspect) {
    const int count = std::clamp(cascades.count, 1, int{max_shadow_regions});
    const double spread = std::pow(camera.half_height(), 2) * (1 + (aspect * aspect));
    std::vector<Sphere> regions;
    double start = 0;
    for (int left = count - 1; left >= 0; --left) {
        const double end = cascades.farthest * std::pow(cascades.nearest / cascades.farthest,
                                                        left / std::max(count - 1.0, 1.0));
        // The middle is equally far from the corners of the stretch's two ends, if it can be.
        const double middle = std::min(0.5 * (start + end) * (1 + spread), end);
        regions.push_back({camera.eye - camera.axes()[2] * middle,
                           std::hypot(end - middle, end * std::sqrt(spread))});
        start = end;
    }
    return regions;
}

std::vector<TargetDesc> shadow_targets(int regions) {
    // Shaders name the sampler even when there are no shadows, so it never has less than a texel.
    const auto maps = [regions](const char* name, gpu::Format format, gpu::Sampling sampling) {
        return TargetDesc{.name = name,
                          .format = format,
                          .size = ivec2{regions > 0 ? shadow_map_size : 1},
                          .layers = std::max(regions, 1),
                          .sampling = sampling};
    };
    return {maps("shadow_maps", gpu::Format::depth32f, gpu::Sampling::shadow),
            maps("computed_shadows", gpu::Format::r32ui, gpu::Sampling::exact),
            maps("merged_shadows", gpu::Format::r32f, gpu::Sampling::clamped),
            {.name = "shadow_depths"}};  // stands for the first or the third
}

Pass merge_shadows_pass() {
    const auto run = [](PassContext& pass) {
        pass.dispatch(pass.device().program({{"render/lighting/merge_shadows.comp"}}));
        pass.replace("shadow_depths", "merged_shadows");
    };
    return {"shadows",
            FrameStage::shadows,
            {"shadow_maps"},
            {"merged_shadows", "computed_shadows", "shadow_depths"},
            run,
            Accounting::host};
}

Pass shadow_pass(const EnvironmentBlock& environment, const Shot& shot, const Recording& recording,
                 CulledRenderer& culled) {
    if (environment.shadow_regions == 0) {
        return {};
    }
    const auto run = [environment, &shot, &recording, &culled](PassContext& pass) {
        for (int layer = 0; layer < environment.shadow_regions; ++layer) {
            const auto region = static_cast<std::size_t>(layer);
            ViewBlock view = view_block(shot.camera, shot.size);
            view.clip_from_relative = environment.shadow_from_relative.at(region);
            pass.set_view(view);
            pass.attach_shadow_map(layer);
            pass.clear_depth();
            const auto cast = [&](const Draw& draw) { draw_into_region(pass, draw, region); };
            std::ranges::for_each(recording.draws, cast);
            std::ranges::for_each(recording.shadow_draws, cast);
            culled.draw_shadows(pass, layer);
        }
    };
    Pass pass{"shadows", FrameStage::shadows, {"depths"}, {"shadow_maps"}, run, Accounting::host};
    if (culled.casts_shadows_in_compute()) {
        pass.writes.emplace_back("computed_shadows");
    }
    return pass;
}

}  // namespace myriad::render
