// Entities from a user's own instance list. They stand still.
#pragma once

#include "io/instance_list.hpp"
#include "population.hpp"

#include <functional>
#include <span>

namespace myriad::transforms {

void create_listed(ecs::World& world, std::span<const io::Instance> instances,
                   const std::function<render::MeshRenderer(Kind)>& renderer_for);

/// A sphere around the instances of a mesh of this radius, and the lowest that any can reach.
struct Extent {
    Sphere sphere;
    double bottom = 0;
    double largest_radius = 0;  // of one instance
};

[[nodiscard]] Extent extent_of(std::span<const io::Instance> instances, float mesh_radius);

}  // namespace myriad::transforms
