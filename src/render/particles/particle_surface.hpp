// Turns particles into a smooth surface, as the camera sees it (van der Laan, Green and Sainz,
// "Screen Space Fluid Rendering with Curvature Flow", 2009). A scene's own pass then shades it.
#pragma once

#include "render/frame/pass.hpp"
#include "render/particles/particle_style.hpp"

namespace myriad::render {

/// "surface" is how far ahead of the eye the surface is, or 0 where there is none. "surface_cover"
/// adds up the alpha of the particles at the surface, in 256ths.
[[nodiscard]] std::vector<TargetDesc> surface_targets();

/// Returns the pass that fills those targets. Each particle is a ball, and bumps of up to about
/// `smoothing` across are smoothed away. The set may have no `counts`.
[[nodiscard]] Pass surface_pass(ParticleSet set, float smoothing);

}  // namespace myriad::render
