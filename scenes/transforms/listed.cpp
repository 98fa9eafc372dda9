#include "listed.hpp"

#include <algorithm>

namespace myriad::transforms {
namespace {

Kind kind_of(const io::Instance& instance) {
    const auto bit = [](bool present, Kind part) {
        return present ? static_cast<unsigned>(part) : 0U;
    };
    return static_cast<Kind>(bit(instance.position.has_value(), Kind::p) |
                             bit(instance.rotation.has_value(), Kind::r) |
                             bit(instance.scale.has_value(), Kind::s));
}

template <class Component, class T>
void set_if_given(ecs::World& world, ecs::Entity entity, const std::optional<T>& value) {
    if (value) {
        world.get<Component>(entity).value = *value;
    }
}

}  // namespace

void create_listed(ecs::World& world, std::span<const io::Instance> instances,
                   const std::function<render::MeshRenderer(Kind)>& renderer_for) {
    for (const Kind kind : all_kinds) {
        const auto count = static_cast<std::size_t>(std::ranges::count(instances, kind, kind_of));
        if (count == 0) {
            continue;
        }
        const render::MeshRenderer renderer = renderer_for(kind);
        const std::vector<ecs::Entity> entities =
            world.create_many(components_of(kind, renderer), count);
        auto entity = entities.begin();
        for (const io::Instance& instance : instances) {
            if (kind_of(instance) == kind) {
                set_if_given<render::Position>(world, *entity, instance.position);
                set_if_given<render::Rotation>(world, *entity, instance.rotation);
                set_if_given<render::Scale>(world, *entity++, instance.scale);
            }
        }
    }
}

Extent extent_of(std::span<const io::Instance> instances, float mesh_radius) {
    Extent extent;
    for (const io::Instance& instance : instances) {
        const dvec3 center{instance.position.value_or(vec3{0})};
        const dvec3 scale = glm::abs(dvec3{instance.scale.value_or(vec3{1})});
        const dvec3 reach =
            double{mesh_radius} *
            (instance.rotation ? dvec3{std::max({scale.x, scale.y, scale.z})} : scale);
        extent.largest_radius = std::max({extent.largest_radius, reach.x, reach.y, reach.z});
        extent.box.add(center - reach);
        extent.box.add(center + reach);
    }
    return extent;
}

}  // namespace myriad::transforms
