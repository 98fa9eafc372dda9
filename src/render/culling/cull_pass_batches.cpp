// The first step of a CullPass, for a set in batches:
//
//     cull the batches -> test their members, and plot the points -> find the bins of the rest
//
// Nearly all of a very large set is smaller than a pixel. Those instances are read just once.
#include "core/lists.hpp"
#include "render/culling/cull_pass.hpp"
#include "render/instancing/instance_set.hpp"

namespace myriad::render {

void CullPass::cull_in_batches() {
    using gpu::write;
    const std::size_t count = items_.end - items_.first;
    lists_.candidates.resize(lists_.first_candidate() + lists_.most_candidates());
    lists_.batch_dispatches.fill_with_zeros();
    const std::vector<std::string> defines =
        joined(test_defines(), {fmt::format("PHASE {}", static_cast<int>(phase_))});
    const std::vector<gpu::Binding> lists{write(lists_.candidates), write(lists_.batch_dispatches),
                                          write(lists_.survivors), write(part_.counts),
                                          write(part_.seen)};
    const std::vector<gpu::Uniform> own =
        joined(test_uniforms(), {{"page_base", items_.first},
                                 {"instance_count", count},
                                 {"most_candidates", lists_.most_candidates()},
                                 {"first_point_id", first_point_id_.value_or(0)},
                                 {"largest_radius", part_.largest_radius()},
                                 {"counts_instances", &part_ == draw_.set->culled_parts().data()}});
    const auto prepared = [&](const char* file,
                              const std::vector<std::string>& macros) -> const gpu::Program& {
        const gpu::Program& kernel = part_.kernel(file, macros);
        kernel.set(part_.desc().material.uniforms);
        kernel.set(uniforms(kernel, own));
        return kernel;
    };
    const auto follow = [&](const gpu::Program& kernel, std::size_t command,
                            bool depths_are_final) {
        gpu::dispatch_indirect(pass_.device(), kernel, lists_.batch_dispatches, command,
                               bindings(kernel, lists), {{"depths_are_final", depths_are_final}},
                               page_);
    };
    {
        const auto timed = pass_.step("cull batches");
        const gpu::Program& kernel = prepared("render/culling/batches/cull.comp", defines);
        gpu::dispatch_image(pass_.device(), kernel, {gpu::batches_for(count), 1},
                            bindings(kernel, lists), {}, page_);
    }
    {
        const auto timed = pass_.step("cull and plot");
        write_visibility([&](std::vector<std::string> macros, bool depths_are_final) {
            follow(
                prepared("render/culling/batches/members.comp", joined(std::move(macros), defines)),
                WorkLists::batch_command, depths_are_final);
        });
    }
    const auto timed = pass_.step("cull");
    follow(
        prepared("render/culling/cull.comp", joined(part_.desc().material.defines, {"CANDIDATES"})),
        WorkLists::candidate_command, false);
    if (pass_.is_counted()) {
        const gpu::Program& kernel = part_.table_kernel("render/culling/batches/count.comp");
        gpu::dispatch(pass_.device(), kernel, 1, joined(lists, draw_.set->statistics_bindings()),
                      own);
    }
}

}  // namespace myriad::render
