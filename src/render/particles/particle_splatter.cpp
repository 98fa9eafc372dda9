#include "render/particles/particle_splatter.hpp"

#include <algorithm>

namespace myriad::render {

ParticleSplatter::ParticleSplatter(gpu::Device& device)
    : device_{&device}, fine_{device, "Fine", 0, {}, gpu::Paging::whole},
      coarse_{device, "Coarse", 0, {}, gpu::Paging::whole},
      runs_{device, "Runs", 0, {}, gpu::Paging::whole},
      list_command_{device, "ListCommand", 1, {}, gpu::Paging::whole} {
    list_command_.fill_with_zeros();
}

void ParticleSplatter::draw(const PassContext& pass, const ParticleSet& set,
                            const ParticleStyle& style, gpu::Array& list) {
    const glm::u64vec2 size{pass.size()};
    if (!std::exchange(zeroed_, false) || fine_.size() != size.x * size.y) {
        fine_.resize(size.x * size.y);
        coarse_.resize(3 * fine_.size());
        fine_.fill_with_zeros();
        coarse_.fill_with_zeros();
    }
    list_command_.fill_with_zeros();

    std::vector<std::string> defines = style.defines();
    if (style.among_solids) {
        defines.emplace_back("DEPTH_TEST");
    }
    splat(pass, set, style, list, defines);
    if (style.used_blend() == ParticleBlend::opaque && set.neighbours == 0) {
        defines.emplace_back("WINNERS");
        splat(pass, set, style, list, defines);
    }
}

void ParticleSplatter::resolve(const PassContext& pass, const ParticleSet& set,
                               const ParticleStyle& style) {
    const std::vector sums{gpu::write(fine_), gpu::write(coarse_)};
    if (style.used_blend() == ParticleBlend::opaque) {
        pass.dispatch(device_->program({{"render/particles/resolve_opaque.comp"}}),
                      {{"in_batches", set.neighbours > 0}}, sums);
        pass.replace("depths", "merged_depth");
    } else {
        pass.dispatch(device_->program({{"render/particles/resolve.comp"}}), {}, sums);
    }
    zeroed_ = true;
}

/// Makes a command for each `span` of particles.
void ParticleSplatter::plan_runs(const ParticleSet& set, std::size_t span) {
    const std::array wanted{set.slots, set.neighbours, span};
    if (std::exchange(runs_planned_for_, wanted) != wanted) {
        runs_.assign(gpu::dispatches_for(set.slots, span, set.neighbours));
    }
}

void ParticleSplatter::splat(const PassContext& pass, const ParticleSet& set,
                             const ParticleStyle& style, gpu::Array& list,
                             std::vector<std::string> defines) {
    const bool in_batches = set.neighbours > 0;
    const std::size_t pages_each = in_batches ? gpu::pages_seen_together(set.bindings) : 1;
    if (in_batches) {
        plan_runs(set, pages_each * gpu::page_items(device_->limits()));
    }
    const gpu::Array& commands = in_batches ? runs_ : *set.counts;
    const gpu::Program& kernel = device_->program(particle_program(
        in_batches ? "splat_batches.comp" : "splat.comp", set, std::move(defines)));
    const std::vector<gpu::Binding> bindings =
        particle_bindings(set, style,
                          {gpu::read("Counts", commands), gpu::write(fine_), gpu::write(coarse_),
                           gpu::write("List", list), gpu::write(list_command_),
                           gpu::read("depths", pass.read("depths"))});
    kernel.set(particle_uniforms(set, style,
                                 {{"picture", pass.size()},
                                  {"list_size", list.size()},
                                  {"largest_splat", style.largest_splat},
                                  {"run_length", set.neighbours}}));
    for (std::size_t i = 0; i < commands.size(); ++i) {
        gpu::dispatch_indirect(*device_, kernel, commands, i, bindings, {{"page", i}},
                               i * pages_each);
    }
}

}  // namespace myriad::render
