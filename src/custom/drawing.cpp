#include "custom/drawing.hpp"

#include "custom/std430.hpp"

#include <algorithm>
#include <limits>

namespace myriad::custom {

Drawing::Drawing(SceneResources& resources, const DrawDefinition& definition)
    : resources_{resources}, definition_{definition},
      mesh_{resources.host().mesh(resources.mesh(definition.mesh))},
      bindings_{resources.bindings(definition.reads)} {
    host::Host& host = resources.host();
    for (const std::size_t place : definition.instances) {
        instances_.push_back(&resources.buffers()[place]);
    }
    render::Surface plain = definition.surface;
    if (!definition.albedo.empty()) {
        plain.albedo = &resources.image(definition.albedo);
    }
    const std::vector<render::Surface> surfaces = host.surfaces(*mesh_.data(), plain);
    const std::vector<render::Submesh> parts = mesh_.data()->parts();
    const std::size_t commands =
        definition.commands ? resources.buffers()[*definition.commands].size() : 1;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts_.push_back({parts[i],
                          &host.material(material_of(surfaces.at(i))),
                          {host.device(), "Drawn commands", commands, {}, gpu::Paging::whole}});
    }
}

render::MaterialDesc Drawing::material_of(render::Surface surface) const {
    const bool blends = definition_.blend != gpu::Blend::opaque;
    if (blends) {
        surface.coverage = render::Coverage::transparent;
    }
    render::MaterialDesc desc = render::describe(surface, definition_.vertex);
    desc.blend = blends ? definition_.blend : desc.blend;
    if (!definition_.fragment.empty()) {
        desc.fragment = definition_.fragment;
        desc.shadow_fragment.clear();
    }
    std::ranges::copy(resources_.defines(), std::back_inserter(desc.defines));
    return desc;
}

/// Never more than every buffer of instances has.
std::size_t Drawing::instance_count() const {
    std::size_t count = definition_.count ? resources_.number(*definition_.count)
                                          : std::numeric_limits<std::size_t>::max();
    for (const gpu::Array* const array : instances_) {
        count = std::min(count, array->size());
    }
    return count;
}

void Drawing::check(Part& part) const {
    const gpu::Program& program = part.material->variant();
    if (program.id() != part.checked_version) {
        for (const gpu::Array* const array : instances_) {
            check_attributes(program, *array);
        }
        resources_.check(program, bindings_);
        part.checked_version = program.id();
    }
}

void Drawing::update_commands(const host::Frame& frame, Part& part, std::size_t instances) const {
    if (definition_.commands) {
        const gpu::Array& wanted = resources_.buffers()[*definition_.commands];
        frame.dispatch(resources_.host().kernel("custom/clamp_commands.comp"), wanted.size(),
                       {gpu::read("Wanted", wanted), gpu::write("Safe", part.commands)},
                       {{"part.first_index", part.indices.first_index},
                        {"part.index_count", part.indices.index_count},
                        {"part.instances", instances}});
    } else if (std::exchange(part.instances, instances) != instances) {
        const gpu::DrawCommand command{.index_count = part.indices.index_count,
                                       .instance_count = static_cast<std::uint32_t>(instances),
                                       .first_index = part.indices.first_index};
        part.commands.assign({&command, 1});
    }
}

void Drawing::record(host::Frame& frame, const SimulationTime& now) {
    const std::size_t instances = instance_count();
    const gpu::Geometry geometry{&mesh_.vertices(), &mesh_.indices(), instances_};
    for (Part& part : parts_) {
        check(part);
        update_commands(frame, part, instances);
        std::vector<gpu::Uniform> uniforms = resources_.uniforms(part.material->variant(), now);
        uniforms.emplace_back("items", instances);
        frame.draw({.material = part.material,
                    .geometry = geometry,
                    .instances = instances,
                    .commands = &part.commands,
                    .multi_draw = part.commands.size() > 1,
                    .two_sided = mesh_.two_sided(),
                    .casts_shadows = definition_.casts_shadows,
                    .bindings = bindings_,
                    .uniforms = std::move(uniforms),
                    .later_part = &part != &parts_.front(),
                    .shape = mesh_.data().get()});
    }
}

}  // namespace myriad::custom
