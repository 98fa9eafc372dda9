#include "lattice.hpp"

#include "core/random.hpp"

#include <cmath>

namespace myriad::transforms {
namespace {

std::uint32_t side_for(std::uint32_t total) {
    return static_cast<std::uint32_t>(std::ceil(std::cbrt(total) - 1e-9));
}

/// A turn about z by `angle`, from 0 to two turns. The library's sine and cosine would take most of
/// the frame. Within a quarter turn of zero, a few terms of their series are as good as a float.
quat about_z(float angle) {
    const float x = ((angle < tau ? angle : angle - tau) - pi) / 2;
    const float xx = x * x;
    float sine = 1;
    float cosine = 1;
    for (const float n : {12.0F, 10.0F, 8.0F, 6.0F, 4.0F, 2.0F}) {
        sine = 1 - (sine * xx * (1 / (n * (n + 1))));
        cosine = 1 - (cosine * xx * (1 / (n * (n - 1))));
    }
    return {-sine * x, 0, 0, cosine};
}

}  // namespace

Layout lattice_layout(Kind kind, std::uint32_t first, std::uint32_t total, std::uint32_t seed) {
    const std::uint32_t side = side_for(total);
    const bool turns = has(kind, Kind::r);
    const auto pose = [=](std::uint32_t index, double time) {
        const std::uint32_t place = first + index;
        const uvec3 cell{place / (side * side), place / side % side, place % side};
        const quat rotation = about_z(wrap_angle(time) + Random{seed, place}.between(0, tau));
        const float pulse = turns ? 0 : 0.5F * rotation.z;  // for the kinds that can't turn
        return Pose{vec3{cell} * 2.0F - static_cast<float>(side) + z_axis * pulse, rotation,
                    vec3{1 + pulse}};
    };
    const auto turn = [=](std::span<const Member> members, std::span<render::Rotation> rotations,
                          double time) {
        const float now = wrap_angle(time);
        for (std::size_t row = 0; row < members.size(); ++row) {
            rotations[row].value =
                about_z(now + Random{seed, first + members[row].index}.between(0, tau));
        }
    };
    return {pose, turns ? Kind::r : kind, turn};
}

Sphere lattice_bounds(std::uint32_t total) {
    return {dvec3{-1}, std::numbers::sqrt3 * side_for(total)};
}

}  // namespace myriad::transforms
