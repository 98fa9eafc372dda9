#include "skeleton.hpp"

namespace myriad::crowd {

model::Model rambler() {
    model::Rig rig{.skins = {std::vector<model::Joint>(joint_count)},
                   .clips = rambler_clips(),
                   .meshes = {rambler_mesh()},
                   .placed_meshes = {0},
                   .attachments = {{.skin = 0}}};
    rig.pose.nodes.resize(1 + joint_count);  // the first node is the rig's root
    for (const float side : {1.0F, -1.0F}) {
        for (std::uint8_t number = side > 0 ? hips : ear; number <= ankle; ++number) {
            const auto joint = static_cast<Joint>(number);
            const Joint parent = left_skeleton.at(joint).parent;
            const std::uint32_t node = 1 + on_side(joint, side);
            rig.pose.nodes[node] = {.parent = joint == hips ? 0 : 1 + on_side(parent, side),
                                    .translation =
                                        place_of(joint, side) -
                                        (joint == hips ? vec3{0} : place_of(parent, side))};
            rig.skins[0][node - 1] = {node,
                                      glm::translate(glm::dmat4{1}, -dvec3{place_of(joint, side)})};
        }
    }
    return {.meshes = {rig.meshes[0].mesh},
            .materials = {{.roughness = 0.7F}},
            .placements = {{}},
            .rig = std::make_shared<const model::Rig>(std::move(rig))};
}

}  // namespace myriad::crowd
