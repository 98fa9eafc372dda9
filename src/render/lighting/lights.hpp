// Local lights: the Look's lamps, and instances and particles that glow. They are gathered into one
// buffer and binned on the GPU. shaders/render/lighting/lights/lights.glsl says how.
#pragma once

#include "render/frame/recording.hpp"

namespace myriad::render {

/// With more than this, each source is sampled more thinly. The Look's own lamps come first.
inline constexpr std::size_t most_lights = 32'768;

/// A power of two that holds the frame's lights, or 0 if it has none.
[[nodiscard]] std::size_t room_for_lights(const Look& look, const Recording& recording);

[[nodiscard]] std::vector<TargetDesc> light_targets(std::size_t room, ivec2 picture_size);

[[nodiscard]] Pass lights_pass(const Look& look, const Recording& recording, const Camera& camera);

}  // namespace myriad::render
