#pragma once

#include <cstddef>
#include <functional>

namespace myriad {

[[nodiscard]] std::size_t core_count();

/// Calls `body(first, last)` on all cores with half-open pieces of [0, count). Work of `grain`
/// items or fewer is not worth waking a thread for. An exception in `body` reaches the caller.
void parallel_ranges(std::size_t count, std::size_t grain,
                     const std::function<void(std::size_t, std::size_t)>& body);

template <class Body>
void parallel_for(std::size_t count, std::size_t grain, const Body& body) {
    parallel_ranges(count, grain, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            body(index);
        }
    });
}

}  // namespace myriad
