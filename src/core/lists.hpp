#pragma once

#include <vector>

namespace myriad {

/// The elements of `first`, and then those of `second`.
template <class T>
[[nodiscard]] std::vector<T> joined(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace myriad
