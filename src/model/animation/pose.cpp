#include "model/animation/pose.hpp"

#include "core/suggest.hpp"
#include "core/text.hpp"
#include "model/faults.hpp"
#include "model/limits.hpp"
#include "model/placed.hpp"
#include "model/welding.hpp"

#include <map>
#include <set>

namespace myriad::model {
namespace {

/// A node's translation and rotation, with its pivots worked in.
struct LocalFrame {
    dvec3 translation;
    glm::dquat rotation;
};

LocalFrame local_frame(const Node& node) {
    const Pivots& pivots = node.pivots;
    const glm::dquat turn =
        node.rotation * euler_rotation(pivots.angles, pivots.order) * pivots.first;
    const dvec3 scaled_origin =
        pivots.scaling_offset + pivots.scaling_pivot - node.scale * pivots.scaling_pivot;
    return {node.translation + pivots.rotation_offset + pivots.rotation_pivot +
                turn * (scaled_origin - pivots.rotation_pivot),
            turn};
}

void morph(const RestMesh& rest, std::span<const float> weights, Mesh& mesh) {
    std::vector<MorphTarget::Offset> sums(std::size_t{std::ranges::max(rest.sources)} + 1);
    for (const MorphTarget& target : rest.deformer.targets) {
        const float share = share_of(target, weights[target.weight]);
        for (std::size_t i = 0; share != 0 && i < target.offsets.size(); ++i) {
            if (const MorphTarget::Offset& offset = target.offsets[i];
                offset.source < sums.size()) {
                sums[offset.source].position += share * offset.position;
                sums[offset.source].normal += share * offset.normal;
            }
        }
    }
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        Vertex& vertex = mesh.vertices[i];
        vertex.position += sums[rest.sources[i]].position;
        vertex.normal = unit_or(vertex.normal + sums[rest.sources[i]].normal, vertex.normal);
    }
}

/// Skins the mesh, and returns the matrix that places it. That is its first joint's, so that a
/// mirrored or a distant skeleton keeps its winding and its precision.
dmat4 skin(const RestMesh& rest, std::span<const Joint> joints, std::span<const dmat4> world,
           const Attachment& attachment, Mesh& mesh) {
    std::vector<dmat4> matrices;
    for (const Joint& joint : joints) {
        matrices.push_back(world[joint.node] * joint.inverse_bind * attachment.offset);
    }
    const dmat4 place = std::isnormal(glm::determinant(matrices[0])) ? matrices[0] : dmat4{1};
    const dmat4 to_place = glm::inverse(place);
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        dmat4 sum{0};
        for (const Influence influence : rest.deformer.influences[rest.sources[i]]) {
            sum += influence.joint < matrices.size()
                       ? matrices[influence.joint] * double{influence.weight}
                       : dmat4{0};
        }
        // The corner holds the sum of the weights. A vertex that has none stays with its node.
        const dmat4 blend =
            to_place * (sum[3].w > 0 ? sum / sum[3].w : world[attachment.node] * attachment.offset);
        Vertex& vertex = mesh.vertices[i];
        vertex.position = transformed(blend, vertex.position);
        vertex.normal = unit_or(normal_matrix(blend) * dvec3{vertex.normal}, vertex.normal);
    }
    return place;
}

/// Makes each mesh once for each way in which it is deformed.
class PosedMeshes {
public:
    struct Posed {
        std::uint32_t mesh = 0;
        std::optional<dmat4> skinned_matrix;
    };

    PosedMeshes(const Rig& rig, const Pose& pose)
        : world{world_matrices(pose.nodes)}, rig_{&rig}, weights_{pose.weights} {}

    Posed get(std::uint32_t index, const Attachment& attachment) {
        const RestMesh& rest = rig_->meshes[index];
        const auto weights = weights_.subspan(attachment.first_weight);
        const bool is_skinned = attachment.skin && !rest.deformer.influences.empty();
        const bool is_morphed = std::ranges::any_of(
            rest.deformer.targets, [&](const auto& target) { return weights[target.weight] != 0; });
        const auto [entry, is_new] =
            made_.try_emplace({index, is_skinned || is_morphed ? attachment.node + 1 : 0});
        if (is_new) {
            triangles_.add(rest.mesh.indices.size() / 3);
            entry->second.mesh = static_cast<std::uint32_t>(meshes.size());
            Mesh& mesh = meshes.emplace_back(rest.mesh);
            if (is_morphed) {
                morph(rest, weights, mesh);
            }
            if (is_skinned) {
                entry->second.skinned_matrix =
                    skin(rest, rig_->skins[attachment.skin.value_or(0)], world, attachment, mesh);
            }
            if (!rest.sources.empty()) {
                weld(mesh);
            }
        }
        return entry->second;
    }

    std::vector<dmat4> world;
    std::vector<Mesh> meshes;

private:
    const Rig* rig_;
    std::span<const float> weights_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Posed> made_;
    Tally triangles_{max_triangles, "triangles or more"};
};

}  // namespace

std::size_t Rig::joint_count() const {
    std::set<std::uint32_t> nodes;
    for (const std::vector<Joint>& joints : skins) {
        for (const Joint& joint : joints) {
            nodes.insert(joint.node);
        }
    }
    return nodes.size();
}

float share_of(const MorphTarget& target, float weight) {
    if (target.end && weight > target.whole) {
        return std::max((*target.end - weight) / (*target.end - target.whole), 0.0F);
    }
    const float share = (weight - target.start) / (target.whole - target.start);
    return target.start > 0 ? std::max(share, 0.0F) : share;
}

std::size_t find_clip(const Model& model, const std::string& clip, const std::string& name) {
    if (!model.rig || model.rig->clips.empty()) {
        throw InputError{"{} has no clips, so none can be chosen", name};
    }
    std::vector<std::string> names(model.rig->clips.size());
    std::ranges::transform(model.rig->clips, names.begin(), &Clip::name);
    if (const auto named = std::ranges::find(names, clip); named != names.end()) {
        return static_cast<std::size_t>(named - names.begin());
    }
    for (std::size_t number = 0; number < names.size(); ++number) {
        if (clip == std::to_string(number)) {
            return number;
        }
    }
    std::erase(names, "");
    throw InputError{"{} has no clip {}; give a number from 0 to {}{}", name, in_quotes(clip),
                     model.rig->clips.size() - 1,
                     names.empty() ? "" : ", or a name; " + suggest(clip, names)};
}

Pose pose_at(const Rig& rig, const Clip& clip, double seconds) {
    Pose pose = rig.pose;
    for (const Track& track : clip.tracks) {
        const dvec4 value = track.at(std::min(seconds, clip.seconds));
        if (track.property == Property::weight) {
            pose.weights[track.target] = static_cast<float>(value.x);
            continue;
        }
        Node& node = pose.nodes[track.target];
        node.matrix.reset();
        if (track.property == Property::rotation) {
            node.rotation = unit_quaternion(value);
            continue;
        }
        dvec3& not_angles = track.property == Property::scale ? node.scale : node.translation;
        dvec3& vector = track.property == Property::angles ? node.pivots.angles : not_angles;
        if (track.axis) {
            vector[*track.axis] = value.x;
        } else {
            vector = value;
        }
    }
    return pose;
}

glm::dquat euler_rotation(dvec3 degrees, ivec3 order) {
    glm::dquat turn{1, 0, 0, 0};
    for (const int axis : {order.x, order.y, order.z}) {
        turn = glm::angleAxis(glm::radians(degrees[axis]), dmat3{1}[axis]) * turn;
    }
    return turn;
}

std::vector<dmat4> world_matrices(std::span<const Node> nodes) {
    /// A world matrix in parts, for the children that don't inherit all of it.
    struct Parts {
        dmat4 unscaled{1};
        dvec3 inherited{1};
        dvec3 scale{1};  // `inherited` times the node's own
    };
    std::vector<dmat4> world(nodes.size(), dmat4{1});
    std::vector<Parts> parts(nodes.size());
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        const auto [translation, rotation] = local_frame(node);
        const Parts& parent = parts[node.parent];
        if (node.inheritance == ScaleInheritance::matrix) {
            parts[i].unscaled =
                world[node.parent] * node.matrix.value_or(composed(translation, rotation));
        } else {
            parts[i].unscaled = parent.unscaled * composed(parent.scale * translation, rotation);
            parts[i].inherited =
                node.inheritance == ScaleInheritance::per_axis ? parent.scale : parent.inherited;
        }
        parts[i].scale = parts[i].inherited * node.scale;
        world[i] = glm::scale(parts[i].unscaled, parts[i].scale);
    }
    return world;
}

void apply_pose(const Pose& pose, Model& model) {
    const Rig& rig = *model.rig;
    PosedMeshes posed{rig, pose};
    for (std::size_t i = 0; i < model.placements.size(); ++i) {
        const Attachment& attachment = rig.attachments[i];
        const auto [mesh, skinned_matrix] = posed.get(rig.placed_meshes[i], attachment);
        model.placements[i] = placement_of(
            mesh, skinned_matrix.value_or(posed.world[attachment.node] * attachment.offset),
            model.placements[i].color);
    }
    model.meshes = std::move(posed.meshes);
}

}  // namespace myriad::model
