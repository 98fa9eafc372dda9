// Shadow mapping (Williams, "Casting Curved Shadows on Curved Surfaces", 1978): the scene's depth
// is drawn from the sun, and a point is in shadow if that depth is nearer to the sun than it is.
// shaders/lib/shadow.glsl makes the comparison.
#pragma once

#include "render/culling/culled_renderer.hpp"
#include "render/frame/recording.hpp"

#include <span>

namespace myriad::render {

/// Spheres around the stretches of the view. Their sizes don't change as the camera moves or turns,
/// and each map moves in whole texels, so the edges of shadows stay still (Valient, "Stable
/// Rendering of Cascaded Shadow Maps", 2008).
[[nodiscard]] std::vector<Sphere> cascade_regions(const Cascades& cascades, const Camera& camera,
                                                  double aspect);

/// Array textures with a layer for each region.
[[nodiscard]] std::vector<TargetDesc> shadow_targets(int regions);

[[nodiscard]] Pass shadow_pass(const EnvironmentBlock& environment, const Shot& shot,
                               const Recording& recording, CulledRenderer& culled);

/// A kernel can't write to a depth texture, so the compute rasteriser has maps of its own. This
/// merges both kinds into "shadow_depths".
[[nodiscard]] Pass merge_shadows_pass();

}  // namespace myriad::render
