#include "gpu/commands/dispatch.hpp"

#include <algorithm>

namespace myriad::gpu {

void dispatch(Device& device, const Program& kernel, Items items,
              const std::vector<Binding>& bindings, const std::vector<Uniform>& uniforms) {
    kernel.set(uniforms);
    const std::size_t group = kernel.reflection().group_size.x;
    const std::size_t page_size = page_items(device.limits());
    const std::size_t most_at_once = device.limits().work_groups * group;
    for (std::size_t first = items.first; first < items.end;) {
        const std::size_t slot = first % page_size;
        const std::size_t count = std::min({items.end - first, page_size - slot, most_at_once});
        kernel.set({"page_base", first - slot});
        kernel.set({"first_slot", slot});
        kernel.set({"end_slot", slot + count});
        device.prepare(gpu::bind(device, kernel, bindings, first / page_size));
        glDispatchCompute(static_cast<GLuint>(divide_rounding_up(count, group)), 1, 1);
        first += count;
    }
}

std::vector<DispatchCommand> dispatches_for(std::size_t items, std::size_t span,
                                            std::size_t items_per_group) {
    std::vector<DispatchCommand> commands;
    for (std::size_t first = 0; first < items; first += span) {
        const std::size_t count = std::min(items - first, span);
        const std::size_t groups = divide_rounding_up(count, items_per_group);
        const auto rows = divide_rounding_up<std::size_t>(groups, 65'535);
        commands.push_back(
            {{divide_rounding_up(groups, rows), rows, 1}, static_cast<std::uint32_t>(count)});
    }
    return commands;
}

void dispatch_indirect(Device& device, const Program& kernel, const Array& commands,
                       std::size_t index, const std::vector<Binding>& bindings,
                       const std::vector<Uniform>& uniforms, std::size_t page) {
    kernel.set({"page_base", page * page_items(device.limits())});
    kernel.set(uniforms);
    std::vector<Access> accesses = gpu::bind(device, kernel, bindings, page);
    accesses.push_back(commands.page(0).access(Use::command));
    device.prepare(accesses);
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, commands.page(0).id());
    glDispatchComputeIndirect(static_cast<GLintptr>(index * sizeof(DispatchCommand)));
}

void dispatch_image(Device& device, const Program& kernel, ivec2 size,
                    const std::vector<Binding>& bindings, const std::vector<Uniform>& uniforms,
                    std::size_t page) {
    kernel.set(uniforms);
    device.prepare(gpu::bind(device, kernel, bindings, page));
    const uvec2 group{kernel.reflection().group_size};
    const uvec2 groups = (uvec2{size} + group - 1U) / group;
    glDispatchCompute(groups.x, groups.y, 1);
}

}  // namespace myriad::gpu
