// One component of each sort.
#pragma once

#include "ecs/dynamic_buffer.hpp"

#include <array>
#include <compare>

namespace myriad::test {

struct Health {
    int value = 100;
};

/// So wide that a chunk holds only a few, and small tests cross chunks.
struct Cargo {
    int value = 0;
    std::array<char, 2000> padding{};
};

struct Frozen {};

struct Team {
    static constexpr bool shared = true;

    int id = 0;

    auto operator<=>(const Team&) const = default;
};

using Path = ecs::DynamicBuffer<int, 2>;

}  // namespace myriad::test
