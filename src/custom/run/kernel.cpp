#include "custom/run/kernel.hpp"

#include "core/lists.hpp"

#include <algorithm>
#include <bit>

namespace myriad::custom {

Kernel::Kernel(Resources& resources, const KernelDefinition& definition, bool repeats)
    : resources_{resources}, definition_{definition},
      program_{resources,
               resources.host().kernel(definition.shader,
                                       joined(resources.defines(), definition.defines)),
               {"grid_cells", "grid_cell_size", repeats ? "repetition" : "items"}} {
    if (definition.mesh) {
        const render::MeshData& mesh =
            resources.host().mesh_data(resources.values.text(*definition.mesh));
        mesh_uniforms_ = {{"index_count", mesh.indices.size()}, {"mesh_radius", mesh.radius()}};
    }
}

bool Kernel::uses(const std::string& parameter) const {
    return (definition_.items && definition_.items->parameters.contains(parameter)) ||
           std::ranges::any_of(program_.get().reflection().uniforms,
                               [&](const gpu::Reflection::Variable& uniform) {
                                   return resources_.values.depends_on(uniform.name, parameter);
                               });
}

void Kernel::run(const SimulationTime& now, std::optional<std::size_t> repetition) {
    const gpu::Program& program = program_.get();
    if (!definition_.mesh && is_new() &&
        (program.location("index_count") >= 0 || program.location("mesh_radius") >= 0)) {
        throw gpu::ProgramError{program, "{} asks about a mesh; give it mesh = \"NAME\" in {}",
                                program.name(), definition_name};
    }
    const host::Host& host = resources_.host();
    std::vector<gpu::Binding> bindings = resources_.bindings(definition_.reads, definition_.writes);
    std::vector<gpu::Uniform> uniforms = joined(resources_.values.uniforms(now), mesh_uniforms_);
    const compute::SpatialGrid* const grid =
        definition_.grid ? &resources_.grid(*definition_.grid) : nullptr;
    if (grid != nullptr) {
        bindings = grid->bindings(std::move(bindings));
        uniforms = grid->uniforms(std::move(uniforms));
    }
    program_.check(bindings);
    if (grid != nullptr && grid->order().size() == 0) {
        return;  // no step has built it yet
    }
    resources_.clear(definition_.clears);
    uniforms = host.with_parameters(program, uniforms);
    if (repetition) {
        uniforms.insert(uniforms.begin(), {"repetition", *repetition});  // a parameter wins over it
    }
    if (!definition_.items) {
        const ivec2 size = resources_.image(definition_.writes.images.front()).size();
        gpu::dispatch_image(host.device(), program, size, bindings, uniforms);
        return;
    }
    const std::size_t items = resources_.values.count(*definition_.items);
    uniforms.emplace_back("items", items);
    if (definition_.indirect) {
        run_indirectly(items, bindings, std::move(uniforms));
    } else {
        gpu::dispatch(host.device(), program, items, bindings, uniforms);
    }
}

/// Each command covers a span that fits into a page and into one row of work groups, so item()
/// works as in any other kernel.
void Kernel::run_indirectly(std::size_t most, const std::vector<gpu::Binding>& bindings,
                            std::vector<gpu::Uniform> uniforms) {
    const host::Host& host = resources_.host();
    const std::size_t group = program_.get().reflection().group_size.x;
    const std::size_t page = gpu::page_items(host.device().limits());
    const std::size_t span = std::bit_floor(std::min(page, 65'535 * group));
    if (!dispatches_) {
        dispatches_.emplace(host.table<gpu::DispatchCommand>("Dispatches", {}));
    }
    dispatches_->resize(divide_rounding_up(most, span));
    host.dispatch(
        host.kernel("custom/count_groups.comp"), dispatches_->size(),
        {gpu::read("Counted", resources_.buffer(*definition_.indirect)), gpu::write(*dispatches_)},
        {{"most", most}, {"span", span}, {"group_size", group}});
    for (std::size_t first = 0; first < most; first += span) {
        uniforms.emplace_back("first_slot", first % page);
        uniforms.emplace_back("end_slot", (first % page) + std::min(span, most - first));
        gpu::dispatch_indirect(host.device(), program_.get(), *dispatches_, first / span, bindings,
                               uniforms, first / page);
    }
}

}  // namespace myriad::custom
