// The solid scenery that stands among the particles. All of it is procedural (made by code).
#pragma once

#include "myriad/compute.hpp"
#include "settings.hpp"

namespace myriad::emitter {

/// Sets the look, and adds the scenery's entities. Returns their triangles.
[[nodiscard]] std::vector<compute::Triangle> build_scenery(host::Host& host,
                                                           const Settings& settings);

/// Returns the ground, a disc that reaches past the horizon's haze.
[[nodiscard]] render::MeshRenderer ground_renderer(host::Host& host, const Settings& settings);

}  // namespace myriad::emitter
