#pragma once

#include "gpu/array.hpp"

#include <cstdint>
#include <deque>

namespace myriad::render {

/// Replaces each number in a whole array by the sum of those before it, which turns "how many each
/// item makes" into "where each item writes". End the array with a zero, and that becomes the
/// total.
class PrefixSum {
public:
    explicit PrefixSum(gpu::Device& device) : device_{&device} {}

    void run(gpu::Array& numbers) { run(numbers, 0); }

private:
    void run(gpu::Array& numbers, std::size_t level);

    gpu::Device* device_;
    std::deque<gpu::ArrayOf<std::uint32_t>> block_sums_;  // by level
};

}  // namespace myriad::render
