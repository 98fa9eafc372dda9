// Poses a rig on the CPU: morph targets first, and then linear blend skinning.
#pragma once

#include "model/animation/rig.hpp"

#include <span>

namespace myriad::model {

/// How much of a morph target's offsets a weight adds.
[[nodiscard]] float share_of(const MorphTarget& target, float weight);

/// Finds a clip by its name, or else by its number. The InputError has the model's `name`.
[[nodiscard]] std::size_t find_clip(const Model& model, const std::string& clip,
                                    const std::string& name);

/// The rig's own pose, with what `clip` animates as it is at that time.
[[nodiscard]] Pose pose_at(const Rig& rig, const Clip& clip, double seconds);

/// The rotation that Euler angles in degrees make, about the axes of `order` in turn.
[[nodiscard]] glm::dquat euler_rotation(dvec3 degrees, ivec3 order = {0, 1, 2});

/// For each node, the matrix from it to the file's world space.
[[nodiscard]] std::vector<dmat4> world_matrices(std::span<const Node> nodes);

/// Gives a model that has a rig the meshes and the placements of a pose.
void apply_pose(const Pose& pose, Model& model);

}  // namespace myriad::model
