#include "custom/run/drawing.hpp"

#include "core/lists.hpp"
#include "custom/run/checked_program.hpp"
#include "custom/std430.hpp"
#include "render/particles/particle_renderer.hpp"

#include <algorithm>
#include <deque>

namespace myriad::custom {
namespace {

/// What every kind of draw has: instances, the bindings and uniforms of its shaders, and their
/// checks.
class DrawInputs {
public:
    DrawInputs(Resources& of_scene, const DrawDefinition& of_draw)
        : resources{of_scene}, definition{of_draw} {
        for (const std::size_t index : definition.instances) {
            instances.push_back(&resources.buffer(index));
        }
    }

    /// Returns a program that uses what the hook does.
    const gpu::Program& check_hook(const std::string& hook,
                                   const std::vector<std::string>& defines = {}) {
        const gpu::ProgramSource source{{hook_checker},
                                        joined(resources.defines(), defines),
                                        {{"custom/checked_hook.glsl", hook}}};
        return programs_.emplace_back(resources, resources.host().device().program(source)).get();
    }

    void check_material(const render::Material& material) {
        programs_.emplace_back(resources, material.variant(), std::vector<std::string>{"material"});
    }

    /// The count is never more than every buffer of instances has.
    [[nodiscard]] render::InstanceInputs get() {
        std::size_t count = definition.count ? resources.values.count(*definition.count) : SIZE_MAX;
        for (const gpu::Array* const array : instances) {
            count = std::min(count, array->size());
        }
        std::vector<gpu::Binding> bindings = resources.bindings(
            {joined(definition.instances, definition.reads.buffers), definition.reads.images});
        for (CheckedProgram& program : programs_) {
            if (program.is_new()) {
                for (const gpu::Array* const array : instances) {
                    check_attributes(program.get(), *array);
                }
                program.check(bindings);
            }
        }
        return {joined(resources.values.uniforms(), {{"items", count}}), std::move(bindings),
                count};
    }

    [[nodiscard]] render::Shaders shaders(const MeshDraw& draw) const {
        render::Shaders own = draw.shaders;
        own.defines = resources.defines();
        return own;
    }

    [[nodiscard]] render::Surface surface(const MeshDraw& draw) const {
        render::Surface plain = draw.surface;
        plain.albedo = draw.albedo.empty() ? nullptr : &resources.texture(draw.albedo);
        return plain;
    }

    Resources& resources;
    const DrawDefinition& definition;
    std::vector<const gpu::Array*> instances;

private:
    std::vector<CheckedProgram> programs_;
};

/// One indirect draw for each material, of all the instances or by the scene's own commands.
class IndirectDrawing final : public Drawing {
public:
    IndirectDrawing(DrawInputs inputs, const MeshDraw& draw)
        : inputs_{std::move(inputs)}, draw_{draw},
          mesh_{host_.mesh(inputs_.resources.values.text(draw.shapes.front()))} {
        std::vector<render::Surface> surfaces =
            host_.surfaces(*mesh_.data(), inputs_.surface(draw));
        const std::vector<render::Submesh> parts = mesh_.data()->parts();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            surfaces[i].coverage =
                draw.shaders.blend ? render::Coverage::transparent : surfaces[i].coverage;
            parts_.push_back({parts[i],
                              &host_.material(render::with_shaders(render::describe(surfaces[i]),
                                                                   inputs_.shaders(draw))),
                              host_.table<gpu::DrawCommand>("Drawn commands", {})});
        }
    }

    void record(host::Frame& frame) override {
        if (!std::exchange(has_drawn_, true)) {
            std::ranges::for_each(
                parts_, [&](const Part& part) { inputs_.check_material(*part.material); });
        }
        const render::InstanceInputs inputs = inputs_.get();
        for (Part& part : parts_) {
            update_commands(frame, part, *inputs.count);
            frame.draw({.material = part.material,
                        .geometry = {&mesh_.vertices(), &mesh_.indices(), inputs_.instances},
                        .instances = *inputs.count,
                        .commands = &part.commands,
                        .multi_draw = part.commands.size() > 1,
                        .two_sided = mesh_.two_sided(),
                        .casts_shadows = draw_.casts_shadows,
                        .bindings = inputs.bindings,
                        .uniforms = inputs.uniforms,
                        .later_part = &part != &parts_.front(),
                        .shape = mesh_.data().get()});
        }
    }

private:
    struct Part {
        render::Submesh indices;
        const render::Material* material;
        gpu::ArrayOf<gpu::DrawCommand> commands;
        std::optional<std::size_t> instances;  // that `commands` were uploaded for
    };

    void update_commands(const host::Frame& frame, Part& part, std::size_t instances) const {
        if (draw_.commands) {
            const gpu::Array& wanted = inputs_.resources.buffer(*draw_.commands);
            part.commands.resize(wanted.size());
            frame.dispatch(host_.kernel("custom/clamp_commands.comp"), wanted.size(),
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

    DrawInputs inputs_;
    host::Host& host_ = inputs_.resources.host();
    const MeshDraw& draw_;
    const render::Mesh& mesh_;
    std::deque<Part> parts_;
    bool has_drawn_ = false;
};

class SetDrawing final : public Drawing {
public:
    SetDrawing(DrawInputs inputs, const MeshDraw& draw) : inputs_{std::move(inputs)}, draw_{draw} {
        Resources& resources = inputs_.resources;
        host::Host& host = resources.host();
        const render::InstanceSource source{inputs_.instances, draw.instance, draw.follows_time};
        if (!draw.instance.empty()) {
            inputs_.check_hook(draw.instance);
        }
        if (draw.skinning) {
            const std::string file = resources.values.text(draw.shapes.front());
            if (!model::is_model_file(file)) {
                throw InputError{"skinning needs a model file, and {} is a built-in mesh", file};
            }
            skinned_.emplace(host, model::character_of(host.model(file), file, host.placing()),
                             source, inputs_.shaders(draw));
            resources.share(skinned_->clips());
            return;
        }
        std::vector<render::MeshRenderer> model;
        for (const SourceChoice& shape : draw.shapes) {
            model.push_back(host.renderer(host.mesh_data(resources.values.text(shape)),
                                          inputs_.surface(draw), inputs_.shaders(draw)));
            model.back().casts_shadows = draw.casts_shadows;
        }
        if (!draw.shaders.vertex.empty() && draw.instance.empty()) {
            inputs_.check_material(*model.front().material);
        }
        set_.emplace(host.device(), render::InstanceSetDesc{std::move(model), source});
    }

    void record(host::Frame& frame) override {
        const render::InstanceInputs inputs = inputs_.get();
        if (skinned_) {
            skinned_->draw(frame, *draw_.skinning, inputs);
        } else {
            frame.draw(*set_, inputs);
        }
        if (inputs_.definition.lights) {
            frame.add_lights(skinned_ ? skinned_->set() : *set_, *inputs_.definition.lights,
                             inputs);
        }
    }

private:
    DrawInputs inputs_;
    const MeshDraw& draw_;
    std::optional<render::InstanceSet> set_;
    std::optional<host::SkinnedSet> skinned_;
};

class ParticleDrawing final : public Drawing {
public:
    ParticleDrawing(DrawInputs inputs, const ParticleDraw& draw, const host::ParticleParams& params)
        : inputs_{std::move(inputs)}, draw_{draw}, styler_{inputs_.resources.host(), params},
          renderer_{inputs_.resources.host().device()}, style_{draw.style},
          source_{inputs_.check_hook(draw.source, {"CHECKS_PARTICLES"})} {
        const Definition& scene = inputs_.resources.definition();
        style_.among_solids =
            scene.look.floor || std::ranges::any_of(scene.draws, [](const DrawDefinition& other) {
                const auto* const particles = std::get_if<ParticleDraw>(&other.kind);
                return particles == nullptr ||
                       particles->style.blend == render::ParticleBlend::opaque;
            });
        styler_.style(style_, inputs_.resources.host().size());
    }

    void record(host::Frame& frame) override {
        render::InstanceInputs inputs = inputs_.get();
        // Any other uniform could have the name of one of the renderer's own.
        std::erase_if(inputs.uniforms,
                      [&](const gpu::Uniform& one) { return source_.location(one.name) < 0; });
        const render::ParticleSet particles{
            .source = draw_.source,
            .bindings = std::move(inputs.bindings),
            .uniforms = inputs_.resources.host().with_parameters(source_, inputs.uniforms),
            .slots = *inputs.count,
            .defines = inputs_.resources.defines()};
        frame.draw(renderer_, particles, styler_.style(style_, frame.shot().size));
        if (inputs_.definition.lights) {
            frame.add_lights(renderer_, particles, *inputs_.definition.lights);
        }
    }

private:
    DrawInputs inputs_;
    const ParticleDraw& draw_;
    host::ParticleStyler styler_;
    render::ParticleRenderer renderer_;
    render::ParticleStyle style_;
    const gpu::Program& source_;
};

}  // namespace

std::unique_ptr<Drawing> make_drawing(Resources& resources, const TomlParams& params,
                                      const DrawDefinition& definition) {
    DrawInputs inputs{resources, definition};
    if (const auto* const particles = std::get_if<ParticleDraw>(&definition.kind)) {
        return std::make_unique<ParticleDrawing>(std::move(inputs), *particles, *params.particles);
    }
    const auto& draw = std::get<MeshDraw>(definition.kind);
    const bool is_paged =
        std::ranges::count(inputs.instances, gpu::Paging::per_item, &gpu::Array::paging) > 0;
    if (draw.is_set || is_paged) {
        return std::make_unique<SetDrawing>(std::move(inputs), draw);
    }
    return std::make_unique<IndirectDrawing>(std::move(inputs), draw);
}

}  // namespace myriad::custom
