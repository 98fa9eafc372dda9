#include "host/skinning/skeleton_mesh.hpp"

#include "core/color.hpp"
#include "render/geometry/mesh_building.hpp"

namespace myriad::host {

model::Character with_bones_showing(model::Character character) {
    render::MeshData mesh;
    std::vector<vec4> sums(character.bones.size());
    for (std::size_t vertex = 0; vertex < character.influences.size(); ++vertex) {
        sums[character.influences[vertex].front().joint] +=
            vec4{character.mesh.vertices[vertex].position, 1};
    }
    character.influences.clear();
    const auto add_spike = [&](std::size_t bone, vec3 from, vec3 to) {
        const float length = glm::distance(from, to);
        const float width = std::min(0.2F * length, 0.03F * character.size);
        const vec3 color =
            0.5F + 0.45F * glm::cos(2.4F * static_cast<float>(bone) + vec3{0, 2.1F, 4.2F});
        if (length > 1e-4F * character.size) {
            render::append(
                mesh,
                render::lathe(render::sharp({{0, 0}, {width, 0.2F * length}, {0, length}}), 5,
                              color * color),
                from, quat{y_axis, (to - from) / length});
            character.influences.resize(mesh.vertices.size(),
                                        {{static_cast<std::uint32_t>(bone), 1}});
        }
    };

    std::vector<bool> has_child(character.bones.size());
    for (const model::Character::Bone& bone : character.bones) {
        if (bone.parent >= 0) {
            const auto parent = static_cast<std::size_t>(bone.parent);
            add_spike(parent, character.bones[parent].joint, bone.joint);
            has_child[parent] = true;
        }
    }
    // A bone with no child points at the middle of the vertices that it moves.
    for (std::size_t bone = 0; bone < sums.size(); ++bone) {
        if (!has_child[bone] && sums[bone].w > 0) {
            add_spike(bone, character.bones[bone].joint, vec3{sums[bone]} / sums[bone].w);
        }
    }
    if (mesh.indices.empty()) {
        add_spike(0, vec3{0}, 0.4F * character.size * y_axis);
    }
    const auto indices = static_cast<std::uint32_t>(mesh.indices.size());
    character.mesh = {std::move(mesh.vertices), std::move(mesh.indices), {{0, indices, 0}}};
    character.materials = {{}};
    character.offsets.assign(character.mesh.vertices.size(), {});
    return character;
}

}  // namespace myriad::host
