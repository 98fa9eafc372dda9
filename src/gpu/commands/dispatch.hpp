// Runs compute shaders (kernels) by the number of items, not of work groups. In the shader,
// shaders/lib/kernel.glsl tells each invocation which item is its own.
#pragma once

#include "gpu/commands/bindings.hpp"

#include <cstddef>
#include <vector>

namespace myriad::gpu {

/// A range of items. A plain count means "from 0".
struct Items {
    Items(std::size_t total) : end{total} {}
    Items(std::size_t first_item, std::size_t end_item) : first{first_item}, end{end_item} {}

    std::size_t first = 0;
    std::size_t end = 0;
};

/// Runs `kernel` once for each item, in as many dispatches as pages and the device's limits need.
void dispatch(Device& device, const Program& kernel, Items items,
              const std::vector<Binding>& bindings, const std::vector<Uniform>& uniforms = {});

/// What glDispatchComputeIndirect reads, and the number of items that the groups cover.
/// shaders/lib/indirect.glsl has the same struct.
struct DispatchCommand {
    uvec3 groups{0};
    std::uint32_t items = 0;

    [[nodiscard]] static std::vector<Field> fields() {
        return {{"groups", {Scalar::whole, 3}, 0}, {"items", uint1, 12}};
    }
};

/// Returns a command for each `span` of `items`, with a work group for each `items_per_group`. The
/// groups are laid out in rows, as by dispatch_for() in shaders/lib/indirect.glsl.
[[nodiscard]] std::vector<DispatchCommand> dispatches_for(std::size_t items, std::size_t span,
                                                          std::size_t items_per_group);

/// Runs `kernel` as command number `index` says, which an earlier kernel wrote. It sees `page` of
/// per-item arrays.
void dispatch_indirect(Device& device, const Program& kernel, const Array& commands,
                       std::size_t index, const std::vector<Binding>& bindings,
                       const std::vector<Uniform>& uniforms = {}, std::size_t page = 0);

/// Runs `kernel` once for each pixel of an image of this size, and for a few beyond its edges.
void dispatch_image(Device& device, const Program& kernel, ivec2 size,
                    const std::vector<Binding>& bindings, const std::vector<Uniform>& uniforms = {},
                    std::size_t page = 0);

}  // namespace myriad::gpu
