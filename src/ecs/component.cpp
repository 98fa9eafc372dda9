#include "ecs/component.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace myriad::ecs {

std::string detail::floats_as_text(const void* floats, std::size_t bytes) {
    const std::span numbers{static_cast<const float*>(floats), bytes / sizeof(float)};
    return fmt::format("{:.4g}", fmt::join(numbers, ", "));
}

bool contains(const TypeSet& set, TypeId type) {
    return std::ranges::binary_search(set, type);
}

TypeSet sorted_set(std::vector<TypeId> types) {
    std::ranges::sort(types);
    types.erase(std::ranges::unique(types).begin(), types.end());
    return types;
}

}  // namespace myriad::ecs
