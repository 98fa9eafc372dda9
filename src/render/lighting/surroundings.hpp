// The skies that a user may choose with `look.environment`, and the Look that a frame ends up with.
#pragma once

#include "io/image/image.hpp"
#include "render/frame/effects.hpp"

namespace myriad::render {

[[nodiscard]] std::vector<std::string> builtin_sky_names();

/// Throws an InputError for any other name.
[[nodiscard]] Surroundings builtin_sky(std::string_view name);

/// A sky that is a photograph. If that shows a sun, the sun is taken out of it and becomes the
/// scene's, so that it casts shadows. Otherwise there is no sun.
[[nodiscard]] Surroundings photographed_sky(const io::HdrImage& photograph);

/// Returns `look` under the user's sky, with the shadow regions of this frame: none without
/// shadows.
[[nodiscard]] Look look_in(const Shot& shot, Look look);

}  // namespace myriad::render
