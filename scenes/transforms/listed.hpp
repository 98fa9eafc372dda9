// Entities from a user's own instance list. They stand still.
#pragma once

#include "extent.hpp"
#include "myriad/files.hpp"
#include "myriad/scene.hpp"
#include "population.hpp"

#include <functional>
#include <span>

namespace myriad::transforms {

using Dresser = std::function<render::MeshRenderer(const render::MeshData&, Kind, bool tinted)>;

Extent create_listed(ecs::World& world, std::span<const io::Instance> instances,
                     std::span<const render::MeshData* const> meshes, const Dresser& dress);

}  // namespace myriad::transforms
