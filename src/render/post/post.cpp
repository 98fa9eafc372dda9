#include "render/post/post.hpp"

#include "gpu/commands/dispatch.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

/// Halves the picture again and again, then adds each level to the one above it. Level 0 ends up
/// as a sum of blurs of every width, which is how a lens scatters light (Jimenez, "Next Generation
/// Post Processing in Call of Duty: Advanced Warfare", 2014).
void spread_bloom(PassContext& pass) {
    gpu::Device& device = pass.device();
    gpu::Texture& bloom = pass.write("bloom");
    const int levels = bloom.desc().levels;
    for (int level = 0; level < levels; ++level) {
        gpu::dispatch_image(device, device.program({{"render/post/bloom_down.comp"}}),
                            bloom.size(level),
                            {gpu::read("larger", level == 0 ? pass.read("hdr") : bloom),
                             gpu::write("result", bloom, level)},
                            {{"level", std::max(level - 1, 0)}});
    }
    for (int level = levels - 2; level >= 0; --level) {
        gpu::dispatch_image(device, device.program({{"render/post/bloom_up.comp"}}),
                            bloom.size(level),
                            {gpu::read("smaller", bloom), gpu::write("result", bloom, level)},
                            {{"level", level + 1}});
    }
}

Pass tone_map_pass(const Look& look, float bloom_share) {
    const auto run = [&look, bloom_share](PassContext& pass) {
        pass.dispatch(pass.device().program({{"render/post/tone_map.comp"}}),
                      {{"bloom_share", bloom_share},
                       {"bloom_levels", pass.read("bloom").desc().levels},
                       {"exposure", look.exposure},
                       {"tone_mapping", look.tone_mapping}},
                      {gpu::write("result", pass.write("picture"))});
    };
    return {"tone map", FrameStage::tone_mapping, {"hdr", "bloom"}, {"picture"},
            run,        Accounting::host};
}

void antialias(PassContext& pass) {
    pass.dispatch(pass.device().program({{"render/post/antialias.comp"}}), {},
                  {gpu::read("aliased", pass.read("picture")),
                   gpu::write("result", pass.write("antialiased"))});
    pass.replace("picture", "antialiased");
}

}  // namespace

TargetDesc bloom_target(ivec2 picture_size) {
    const ivec2 size = glm::max(picture_size / 2, 1);
    // Stopping a few texels short makes the glow the same share of the picture at any size.
    return {.name = "bloom",
            .size = size,
            .levels = std::max(gpu::full_mip_chain(size) - 3, 1),
            .label = "Bloom"};
}

std::vector<Pass> post_passes(const Look& look, bool bloom, bool fxaa) {
    const float bloom_share = bloom ? look.bloom : 0;
    std::vector<Pass> passes;
    if (bloom_share > 0) {
        passes.push_back(
            {"bloom", FrameStage::bloom, {"hdr"}, {"bloom"}, spread_bloom, Accounting::host});
    }
    passes.push_back(tone_map_pass(look, bloom_share));
    if (fxaa) {
        passes.push_back({.name = "anti-alias",
                          .stage = FrameStage::tone_mapping,
                          .writes = {"antialiased", "picture"},
                          .run = antialias,
                          .accounting = Accounting::host});
    }
    return passes;
}

}  // namespace myriad::render
