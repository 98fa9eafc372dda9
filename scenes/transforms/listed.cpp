#include "listed.hpp"

#include "myriad/utility.hpp"

#include <algorithm>
#include <map>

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

/// A centred mesh stays within its radius, however it is turned.
void add_ball(Extent& extent, const io::Instance& instance, double radius) {
    const dvec3 center{instance.position.value_or(vec3{0})};
    const dvec3 scale = glm::abs(dvec3{instance.scale.value_or(vec3{1})});
    const dvec3 reach =
        radius * (instance.rotation ? dvec3{std::max({scale.x, scale.y, scale.z})} : scale);
    extent.largest_radius = std::max({extent.largest_radius, reach.x, reach.y, reach.z});
    extent.box.add(center - reach);
    extent.box.add(center + reach);
}

/// A mesh that stands on its pivot has to stand on the floor too.
void add_box(Extent& extent, const io::Instance& instance, const model::Bounds& box) {
    const mat3x4 rows = render::model_rows(instance.position.value_or(vec3{0}),
                                           instance.rotation.value_or(quat{1, 0, 0, 0}),
                                           instance.scale.value_or(vec3{1}));
    extent.add(box, glm::dmat4{glm::transpose(rows)});
}

}  // namespace

Extent create_listed(ecs::World& world, std::span<const io::Instance> instances,
                     std::span<const render::MeshData* const> meshes, const Dresser& dress) {
    // Rows with the same mesh and the same components are created together.
    std::map<std::tuple<std::uint32_t, Kind, bool>, std::vector<const io::Instance*>> groups;
    for (const io::Instance& instance : instances) {
        const std::uint32_t mesh = meshes[instance.mesh] == meshes[0] ? 0 : instance.mesh;
        groups[{mesh, kind_of(instance), instance.color.has_value()}].push_back(&instance);
    }
    Extent extent;
    for (const auto& [key, rows] : groups) {
        const auto [mesh, kind, tinted] = key;
        const render::MeshRenderer renderer = dress(*meshes[mesh], kind, tinted);
        std::vector<ecs::Component> components = components_of(kind, renderer);
        if (tinted) {
            components.push_back({ecs::type_id<render::Tint>});
        }
        const std::vector<ecs::Entity> entities = world.create_many(components, rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            set_if_given<render::Position>(world, entities[i], rows[i]->position);
            set_if_given<render::Rotation>(world, entities[i], rows[i]->rotation);
            set_if_given<render::Scale>(world, entities[i], rows[i]->scale);
            set_if_given<render::Tint>(world, entities[i], rows[i]->color);
        }
        const model::Bounds box = model::bounds_of(meshes[mesh]->vertices);
        const double radius = meshes[mesh]->radius();
        for (const io::Instance* const row : rows) {
            if (mesh == 0 && glm::length(box.center()) < 1e-3 * radius) {
                add_ball(extent, *row, radius);
            } else {
                add_box(extent, *row, box);
            }
        }
    }
    return extent;
}

}  // namespace myriad::transforms
