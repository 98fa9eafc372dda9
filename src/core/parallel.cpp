#include "core/parallel.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace myriad {

std::size_t core_count() {
    return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

void parallel_ranges(std::size_t count, std::size_t grain,
                     const std::function<void(std::size_t, std::size_t)>& body) {
    if (count <= grain) {
        body(0, count);
        return;
    }
    using Range = tbb::blocked_range<std::size_t>;
    tbb::parallel_for(Range{0, count, grain},
                      [&](const Range& range) { body(range.begin(), range.end()); });
}

}  // namespace myriad
