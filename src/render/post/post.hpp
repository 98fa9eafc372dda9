// Post-processing, which turns linear light of any brightness (HDR) into a picture for a display.
#pragma once

#include "render/frame/pass.hpp"
#include "render/lighting/look.hpp"

namespace myriad::render {

[[nodiscard]] TargetDesc bloom_target(ivec2 picture_size);

/// Tone mapping, after bloom and before anti-aliasing (FXAA) if those are wanted.
[[nodiscard]] std::vector<Pass> post_passes(const Look& look, bool bloom, bool fxaa);

}  // namespace myriad::render
