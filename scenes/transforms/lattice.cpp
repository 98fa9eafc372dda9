#include "lattice.hpp"

#include "core/random.hpp"

#include <cmath>

namespace myriad::transforms {
namespace {

std::uint32_t side_for(std::uint32_t total) {
    return static_cast<std::uint32_t>(std::ceil(std::cbrt(total) - 1e-9));
}

}  // namespace

Layout lattice_layout(Kind kind, std::uint32_t first, std::uint32_t total, std::uint32_t seed) {
    const std::uint32_t side = side_for(total);
    const bool turns = has(kind, Kind::r);
    const auto pose = [=](std::uint32_t index, double time) {
        const std::uint32_t place = first + index;
        const uvec3 cell{place / (side * side), place / side % side, place % side};
        const float angle = wrap_angle(time + Random{seed, place}.between(0, tau));
        const quat rotation = glm::angleAxis(angle, z_axis);
        const float pulse = turns ? 0 : 0.5F * rotation.z;  // for the kinds that can't turn
        return Pose{vec3{cell} * 2.0F - static_cast<float>(side) + z_axis * pulse, rotation,
                    vec3{1 + pulse}};
    };
    return {pose, turns ? Kind::r : kind};
}

Sphere lattice_bounds(std::uint32_t total) {
    return {dvec3{-1}, std::numbers::sqrt3 * side_for(total)};
}

}  // namespace myriad::transforms
