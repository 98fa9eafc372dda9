// Opening a world, and the weather and the defaults that suit it.
#pragma once

#include "myriad/places.hpp"
#include "myriad/scene.hpp"
#include "settings.hpp"
#include "voxel/world.hpp"

namespace myriad::voxels {

/// Opens the world, and sets the look and the defaults of the camera and other parameters for it.
[[nodiscard]] voxel::World open_world(host::Host& host, const Settings& settings);

/// Returns where to keep chunks loaded: `radius` around the eye, or all of a finite world.
[[nodiscard]] Sphere kept_range(const voxel::World& world, const render::Camera& camera,
                                int radius);

/// The fog, the floor and the shadows go where the camera does.
void follow_camera(render::Look& look, const voxel::World& world, const render::Camera& camera,
                   int radius);

/// The world wraps round. This is how far its copy at the camera's target is from the first.
[[nodiscard]] dvec3 lap_of_exhibit(const voxel::World& world, const render::Camera& camera);

/// A world that has bounds is an exhibit, and stands in a garden.
[[nodiscard]] std::optional<host::Place> garden_for(host::Host& host, const voxel::World& world);

}  // namespace myriad::voxels
