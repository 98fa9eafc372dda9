#include "host/scene/room.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace myriad::host {
namespace {

struct MemoryPool {
    const char* name;
    std::optional<std::uint64_t> free;
    std::size_t bytes_each;
    std::size_t bytes_besides;

    /// A fifth is left for render targets, the driver and other programs.
    [[nodiscard]] std::uint64_t usable() const { return free.value_or(0) / 5 * 4; }

    [[nodiscard]] std::uint64_t largest_count() const {
        return free && bytes_each > 0 ? (usable() - std::min(usable(), bytes_besides)) / bytes_each
                                      : std::numeric_limits<std::uint64_t>::max();
    }
};

}  // namespace

void require_fit(std::size_t count, const Footprint& footprint, const FreeMemory& free) {
    const auto [cpu_each, gpu_each, besides] = footprint;
    // An integrated GPU's buffers compete with the CPU's for the same RAM.
    const auto both = free.ram ? std::optional{*free.ram + free.video} : std::nullopt;
    const std::array pools{MemoryPool{"memory", both, cpu_each + gpu_each, besides},
                           MemoryPool{"memory", free.ram, cpu_each, 0},
                           MemoryPool{"GPU memory", free.gpu, gpu_each, besides}};
    const MemoryPool pool = std::ranges::min(pools, {}, &MemoryPool::largest_count);
    if (count > pool.largest_count()) {
        throw NoRoom{fmt::format("a count of {} needs {} of {}, and {} can be spared; {} would fit",
                                 format_count(count),
                                 format_bytes((count * pool.bytes_each) + pool.bytes_besides),
                                 pool.name, format_bytes(pool.usable()),
                                 format_count(pool.largest_count())),
                     pool.largest_count()};
    }
}

}  // namespace myriad::host
