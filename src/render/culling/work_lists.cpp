#include "render/culling/work_lists.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace myriad::render {

WorkLists::Sizes WorkLists::sizes_for(std::size_t count, std::size_t list_capacity,
                                      const gpu::Limits& limits) {
    const std::size_t page = std::min(std::bit_ceil(count), gpu::page_items(limits));
    const std::size_t visible = limits.storage_block_bytes / sizeof(Listed);
    return {page, std::clamp<std::size_t>(list_capacity, 1, std::min(page, visible))};
}

WorkLists::WorkLists(gpu::Device& device, Sizes of)
    : sizes{of}, survivors{device, "Survivors", of.page, {}, gpu::Paging::whole},
      dispatches{device,
                 "Dispatches",
                 first_list_command + divide_rounding_up(of.page, of.capacity),
                 {},
                 gpu::Paging::whole},
      listed{device,
             "Listed",
             of.capacity,
             {{"listed_rows", gpu::matrix3x4},
              {"listed_data", gpu::float4, offsetof(Listed, data)},
              {"listed_color", gpu::byte4, offsetof(Listed, color)},
              {"listed_sunlight", gpu::float1, offsetof(Listed, sunlight)}},
             gpu::Paging::whole},
      before{
          device,
          "Before",
          0,
          {{"before_rows", gpu::matrix3x4}, {"before_data", gpu::float4, offsetof(Before, data)}},
          gpu::Paging::whole,
          gpu::Owner::host},
      keys{device, "Keys", 0, {}, gpu::Paging::whole},
      order{device, "Order", 0, {}, gpu::Paging::whole},
      candidates{device, "Candidates", 0, {}, gpu::Paging::whole},
      batch_dispatches{device, "BatchDispatches", 3, {}, gpu::Paging::whole} {}

}  // namespace myriad::render
