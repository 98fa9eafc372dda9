// Reads the tables of a scene.toml that say how things look: the camera, the look and a material.
#pragma once

#include "custom/read/section.hpp"
#include "render/frame/camera.hpp"
#include "render/frame/recording.hpp"
#include "render/lighting/look.hpp"
#include "render/materials/material.hpp"

namespace myriad::custom {

[[nodiscard]] render::Camera read_camera(const Section& camera);
[[nodiscard]] render::Look read_look(const Section& look, const io::Path& folder);

/// Reads how a draw's instances or particles shine on what is around them.
[[nodiscard]] render::Glow read_glow(const Section& lights);

/// Reads every key of a material except `albedo`, which names a parameter.
[[nodiscard]] render::Surface read_surface(const Section& material);

}  // namespace myriad::custom
