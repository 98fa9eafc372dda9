#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace myriad {

/// The smallest sample that at least `share` of the samples don't exceed; 0 if there are none.
[[nodiscard]] inline double percentile(std::vector<double> samples, double share) {
    if (samples.empty()) {
        return 0;
    }
    const double rank = std::ceil(share * static_cast<double>(samples.size()));
    const auto nth = samples.begin() + std::max(static_cast<std::ptrdiff_t>(rank) - 1, {});
    std::ranges::nth_element(samples, nth);
    return *nth;
}

[[nodiscard]] inline double median(std::vector<double> samples) {
    return percentile(std::move(samples), 0.5);
}

}  // namespace myriad
