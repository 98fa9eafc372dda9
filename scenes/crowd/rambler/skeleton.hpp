// The joints of the rambler, the crowd's own character. It is in metres, and faces along z.
#pragma once

#include "myriad/characters.hpp"
#include "myriad/math.hpp"

#include <array>

namespace myriad::crowd {

/// A limb's joints follow each other, and the right limb's follow the left's.
enum Joint : std::uint8_t {
    hips,
    spine,
    chest,
    head,
    tail,
    tail_tip,
    scarf,
    ear,
    ear_tip,
    shoulder,
    elbow,
    wrist,
    thigh,
    knee,
    ankle,
};

inline constexpr std::uint32_t joints_a_side = ankle - ear + 1;
inline constexpr std::uint32_t joint_count = ankle + 1 + joints_a_side;

/// `side` is 1 for the left, and -1 for the right.
constexpr std::uint32_t on_side(Joint joint, float side) {
    return joint >= ear && side < 0 ? joint + joints_a_side : std::uint32_t{joint};
}

struct JointPlace {
    Joint parent;
    vec3 place;
};

inline constexpr std::array<JointPlace, ankle + 1> left_skeleton{{
    {hips, {0, 0.42F, 0}},
    {hips, {0, 0.5F, 0}},
    {spine, {0, 0.63F, 0}},
    {chest, {0, 0.77F, 0}},
    {hips, {0, 0.42F, -0.15F}},
    {tail, {0, 0.44F, -0.29F}},
    {chest, {0.08F, 0.77F, 0.12F}},
    {head, {0.1F, 1.07F, -0.01F}},
    {ear, {0.15F, 1.21F, -0.02F}},
    {chest, {0.14F, 0.69F, 0}},
    {shoulder, {0.215F, 0.58F, 0}},
    {elbow, {0.265F, 0.48F, 0}},
    {hips, {0.09F, 0.42F, 0}},
    {thigh, {0.09F, 0.24F, 0}},
    {knee, {0.09F, 0.06F, 0}},
}};

inline vec3 place_of(Joint joint, float side = 1) {
    return left_skeleton.at(joint).place * vec3{side, 1, 1};
}

[[nodiscard]] model::RestMesh rambler_mesh();
[[nodiscard]] std::vector<model::Clip> rambler_clips();

/// The mesh, the skeleton and the clips, as a model file would give them.
[[nodiscard]] model::Model rambler();

}  // namespace myriad::crowd
