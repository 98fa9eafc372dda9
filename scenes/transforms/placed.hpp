// Entities from a model's own nodes and GPU instances, where the file puts them. They stand still.
#pragma once

#include "listed.hpp"
#include "model/model.hpp"

namespace myriad::transforms {

/// `renderer_for` is given each of the model's meshes that is used.
Extent create_placed(ecs::World& world, const model::Model& model,
                     const std::function<render::MeshRenderer(const model::Mesh&)>& renderer_for);

}  // namespace myriad::transforms
