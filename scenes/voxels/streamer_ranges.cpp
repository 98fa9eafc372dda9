#include "streamer_ranges.hpp"

#include <iterator>

namespace myriad::voxels {

std::uint64_t RangeAllocator::allocate(std::uint64_t count) {
    used_ += count;
    const auto fit = by_size_.lower_bound({count, 0});
    if (fit == by_size_.end()) {
        return std::exchange(end_, end_ + count);
    }
    const auto [size, first] = *fit;
    remove_gap(first, size);
    if (size > count) {
        add_gap(first + count, size - count);
    }
    return first;
}

void RangeAllocator::release(std::uint64_t first, std::uint64_t count) {
    used_ -= count;
    std::uint64_t last = first + count;
    if (const auto after = gaps_.find(last); after != gaps_.end()) {
        last += after->second;
        remove_gap(after->first, after->second);
    }
    if (const auto after = gaps_.lower_bound(first); after != gaps_.begin()) {
        if (const auto [start, size] = *std::prev(after); start + size == first) {
            remove_gap(start, size);
            first = start;
        }
    }
    if (last == end_) {
        end_ = first;
    } else {
        add_gap(first, last - first);
    }
}

void RangeAllocator::add_gap(std::uint64_t first, std::uint64_t count) {
    gaps_.emplace(first, count);
    by_size_.emplace(count, first);
}

void RangeAllocator::remove_gap(std::uint64_t first, std::uint64_t count) {
    gaps_.erase(first);
    by_size_.erase({count, first});
}

}  // namespace myriad::voxels
