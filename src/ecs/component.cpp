#include "ecs/component.hpp"

#include <algorithm>

namespace myriad::ecs {

bool contains(const TypeSet& set, TypeId type) {
    return std::ranges::binary_search(set, type);
}

TypeSet sorted_set(std::vector<TypeId> types) {
    std::ranges::sort(types);
    types.erase(std::ranges::unique(types).begin(), types.end());
    return types;
}

}  // namespace myriad::ecs
