// Opening a world, and the weather and the defaults that suit it.
#pragma once

#include "host/host.hpp"
#include "settings.hpp"
#include "voxel/world.hpp"

namespace myriad::voxels {

/// Also sets the host's look, and the defaults of the camera and other parameters, to suit it.
[[nodiscard]] voxel::World open_world(host::Host& host, const Settings& settings);

/// How far around the eye to keep chunks: `radius`, or in a finite world, enough for all of it.
[[nodiscard]] int stream_radius(const voxel::World& world, dvec3 eye, int radius);

/// In an endless world, the fog and the shadows go where the camera does.
void follow_camera(render::Look& look, const voxel::World& world, const render::Camera& camera,
                   int radius);

}  // namespace myriad::voxels
