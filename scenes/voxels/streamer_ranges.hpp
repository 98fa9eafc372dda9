// Hands out stretches of one shared buffer.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace myriad::voxels {

/// Takes the smallest gap that fits, and joins gaps that touch, so the buffer stays dense.
class RangeAllocator {
public:
    /// Returns the first of `count` elements. `count` is not 0.
    [[nodiscard]] std::uint64_t allocate(std::uint64_t count);
    void release(std::uint64_t first, std::uint64_t count);

    /// How long the buffer has to be.
    [[nodiscard]] std::uint64_t end() const { return end_; }
    [[nodiscard]] std::uint64_t used() const { return used_; }

private:
    void add_gap(std::uint64_t first, std::uint64_t count);
    void remove_gap(std::uint64_t first, std::uint64_t count);

    std::map<std::uint64_t, std::uint64_t> gaps_;                // first to count
    std::set<std::pair<std::uint64_t, std::uint64_t>> by_size_;  // count and first
    std::uint64_t end_ = 0;
    std::uint64_t used_ = 0;
};

}  // namespace myriad::voxels
