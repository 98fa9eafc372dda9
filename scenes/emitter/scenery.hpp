// What stands among the particles. It is all made by code.
#pragma once

#include "settings.hpp"

namespace myriad::emitter {

/// Sets the look, and adds the scenery's entities.
void build_scenery(host::Host& host, const Settings& settings);

/// The entity's components. It reaches past the horizon's haze.
[[nodiscard]] render::MeshRenderer ground_renderer(host::Host& host, const Settings& settings);

/// One unit across, and smooth enough to be seen close.
[[nodiscard]] render::MeshData ball_mesh();

}  // namespace myriad::emitter
