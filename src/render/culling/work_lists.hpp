#pragma once

#include "compute/radix_sort.hpp"
#include "gpu/commands/dispatch.hpp"

#include <algorithm>

namespace myriad::render {

/// The lists that each step of a CullPass leaves for the next. Large instance sets share them.
struct WorkLists {
    /// An instance as the hardware gets it. shaders/lib/instance_input.glsl has the same struct.
    struct alignas(16) Listed {
        mat3x4 rows{1};
        vec4 data{0};
        u8vec4 color{255};
        float sunlight = 1;
    };

    /// The same instance in the last frame.
    struct Before {
        mat3x4 rows{1};
        vec4 data{0};
    };

    // Places in `dispatches`, as in shaders/render/culling/bins.comp.
    static constexpr std::size_t sort_command = 0;
    static constexpr std::size_t raster_command = 1;
    static constexpr std::size_t first_list_command = 2;

    struct Sizes {
        std::size_t page = 0;      // the most instances that one CullPass has
        std::size_t capacity = 0;  // the most that one hardware draw has

        bool operator==(const Sizes&) const = default;
    };

    /// For a largest set of `count` instances.
    [[nodiscard]] static Sizes sizes_for(std::size_t count, std::size_t list_capacity,
                                         const gpu::Limits& limits);

    WorkLists(gpu::Device& device, Sizes of);

    Sizes sizes;
    gpu::ArrayOf<std::uint32_t> survivors;
    gpu::ArrayOf<gpu::DispatchCommand> dispatches;
    gpu::ArrayOf<Listed> listed;
    gpu::ArrayOf<Before> before;  // empty until a frame needs motion vectors

    // A stable sort uses these in place of `survivors`. They are empty until a set needs them.
    gpu::ArrayOf<std::uint32_t> keys;
    gpu::ArrayOf<std::uint32_t> order;
    std::optional<compute::RadixSort> radix_sort;

    // For a set in batches, as in shaders/render/culling/batches/lists.glsl.
    static constexpr std::size_t batch_command = 0;
    static constexpr std::size_t candidate_command = 1;
    gpu::ArrayOf<std::uint32_t> candidates;  // empty until a set needs it
    gpu::ArrayOf<gpu::DispatchCommand> batch_dispatches;

    [[nodiscard]] std::size_t first_candidate() const {
        return gpu::batches_for(gpu::pages_per_batch_buffer * sizes.page);
    }

    /// A page of them, or what one row of work groups can take.
    [[nodiscard]] std::size_t most_candidates() const {
        return std::min(sizes.page, std::size_t{65'535} * 256);
    }
};

}  // namespace myriad::render
