#include "model/animation/character.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "model/animation/gait.hpp"
#include "model/animation/pose.hpp"
#include "model/placed.hpp"

#include <map>
#include <numeric>

namespace myriad::model {
namespace {

// With these, a table of poses fits into any device's texture.
constexpr std::size_t most_bones = 1024;
constexpr std::size_t most_targets = 4096;
constexpr std::size_t most_clips = 1000;
constexpr double most_frames = 14'000;
constexpr std::size_t most_influences = 16;

bool is_invertible(const dmat4& matrix) {
    const double volume = glm::length(matrix[0]) * glm::length(matrix[1]) * glm::length(matrix[2]);
    return std::abs(glm::determinant(matrix)) > 1e-4 * volume;
}

/// A rig in which nothing moves.
Rig still_rig(const Model& model) {
    Rig rig;
    for (const Mesh& mesh : model.meshes) {
        rig.meshes.push_back({mesh});
    }
    for (const Placement& placement : model.placements) {
        rig.placed_meshes.push_back(placement.mesh);
        rig.attachments.push_back({.offset = placement.exact()});
    }
    return rig;
}

class CharacterBuilder {
public:
    CharacterBuilder(const Model& model, const Rig& rig, const std::string& name, Placing placing)
        : rig_{rig}, name_{name}, resting_{world_matrices(rig.pose.nodes)},
          moves_(resting_.size()) {
        const dmat4 upright = placing.upright(model);
        const Bounds bounds = placed_bounds(model, upright);
        const double scale =
            placing.fit && bounds.longest_side() > 0 ? 1 / bounds.longest_side() : 1;
        made_.from_file =
            glm::translate(glm::scale(dmat4{1}, dvec3{scale}), -bounds.center()) * upright;
        made_.size = static_cast<float>(scale * bounds.longest_side());
        made_.is_animated = !rig.clips.empty();
        find_moving_nodes();

        Model bound{.materials = model.materials};
        for (const RestMesh& rest : rig.meshes) {
            bound.meshes.push_back(rest.mesh);
        }
        for (std::size_t i = 0; i < model.placements.size(); ++i) {
            const dmat4 matrix = attach(rig.meshes[rig.placed_meshes[i]], rig.attachments[i]);
            bound.placements.push_back(
                placement_of(rig.placed_meshes[i], matrix, model.placements[i].color));
        }
        made_.mesh = flattened(bound, name, {.fit = false});
        made_.materials = model.materials;
    }

    Character build() && {
        sort_bones();
        sample_clips();
        return std::move(made_);
    }

private:
    struct Binding {
        std::uint32_t node = 0;
        dmat4 inverse_bind{1};  // from the character's mesh to the node
    };

    struct Target {
        const MorphTarget* target = nullptr;
        std::size_t weight = 0;  // in a Pose
    };

    void find_moving_nodes() {
        for (const Clip& clip : rig_.clips) {
            for (const Track& track : clip.tracks) {
                if (track.property != Property::weight) {
                    moves_[track.target] = true;
                }
            }
        }
        for (std::size_t node = 1; node < moves_.size(); ++node) {
            moves_[node] = moves_[node] || moves_[rig_.pose.nodes[node].parent];
        }
    }

    /// Meshes that share a skin share its bones.
    std::uint32_t bone_for(std::uint32_t node, const dmat4& inverse_bind) {
        const auto is_same = [&](const Binding& known) {
            double apart = 0;
            for (int column = 0; column < 4; ++column) {
                apart += glm::distance(known.inverse_bind[column], inverse_bind[column]);
            }
            return known.node == node && apart <= 1e-6 * glm::length(inverse_bind[0]);
        };
        const auto number =
            static_cast<std::size_t>(std::ranges::find_if(bindings_, is_same) - bindings_.begin());
        if (number == most_bones) {
            throw InputError{"{} has over {} bones and moving parts; simplify its rig", name_,
                             format_count(most_bones)};
        }
        if (number == bindings_.size()) {
            bindings_.push_back({node, inverse_bind});
        }
        return static_cast<std::uint32_t>(number);
    }

    /// A node that never moves needs no bone of its own.
    std::uint32_t rigid_bone_for(std::uint32_t node, const dmat4& back) {
        return moves_[node] ? bone_for(node, back) : bone_for(0, resting_[node] * back);
    }

    /// Binds one use of a mesh to its bones and morph targets. Returns the matrix that puts its
    /// vertices into the character's mesh.
    dmat4 attach(const RestMesh& rest, const Attachment& attachment) {
        const bool is_skinned = attachment.skin && !rest.deformer.influences.empty();
        const auto joints = is_skinned ? std::span{rig_.skins[attachment.skin.value_or(0)]}
                                       : std::span<const Joint>{};
        dmat4 place = is_skinned ? resting_[joints[0].node] * joints[0].inverse_bind
                                 : resting_[attachment.node];
        place = made_.from_file * (is_invertible(place) ? place : dmat4{1});
        const dmat4 back = glm::inverse(place);

        std::map<std::uint32_t, std::uint32_t>
            bones;  // by joint; one past the last is the node itself
        const auto bone_of = [&](std::uint32_t joint) {
            if (!bones.contains(joint)) {
                const std::uint32_t node = attachment.node;
                bones[joint] = joint < joints.size()
                                   ? bone_for(joints[joint].node, joints[joint].inverse_bind * back)
                                   : rigid_bone_for(node, back);
            }
            return bones[joint];
        };
        for (std::size_t vertex = 0; vertex < rest.mesh.vertices.size(); ++vertex) {
            std::vector<Influence> own =
                is_skinned
                    ? strongest(rest.deformer.influences[rest.sources[vertex]], joints.size())
                    : std::vector<Influence>{};
            if (own.empty()) {
                own = {{static_cast<std::uint32_t>(joints.size()), 1}};
            }
            for (Influence& influence : own) {
                influence.joint = bone_of(influence.joint);
            }
            made_.influences.push_back(std::move(own));
        }
        add_morphs(rest, attachment, place * attachment.offset);
        return place * attachment.offset;
    }

    /// The heaviest come first, and their weights add up to 1.
    std::vector<Influence> strongest(std::vector<Influence> all, std::size_t joints) {
        std::erase_if(all, [&](Influence one) { return one.joint >= joints || !(one.weight > 0); });
        std::ranges::stable_sort(all, std::greater{}, &Influence::weight);
        if (all.size() > most_influences) {
            all.resize(most_influences);
            note(fmt::format("a vertex follows only its {} strongest joints", most_influences));
        }
        float sum = 0;
        for (const Influence influence : all) {
            sum += influence.weight;
        }
        for (Influence& influence : all) {
            influence.weight /= sum;
        }
        return all;
    }

    void add_morphs(const RestMesh& rest, const Attachment& attachment, const dmat4& matrix) {
        const dmat3 turn = normal_matrix(matrix);
        std::map<std::uint32_t, std::vector<Character::Offset>> by_source;
        for (const MorphTarget& target : rest.deformer.targets) {
            if (targets_.size() == most_targets) {
                note(fmt::format("only its first {} morph targets move it",
                                 format_count(most_targets)));
                break;
            }
            for (const MorphTarget::Offset& offset : target.offsets) {
                by_source[offset.source].push_back(
                    {dmat3{matrix} * dvec3{offset.position},
                     static_cast<std::uint32_t>(targets_.size()),
                     turn * dvec3{offset.normal} / std::max(glm::length(turn[0]), 1e-300)});
            }
            targets_.push_back({&target, attachment.first_weight + target.weight});
        }
        for (std::size_t vertex = 0; vertex < rest.mesh.vertices.size(); ++vertex) {
            made_.offsets.push_back(by_source.empty() ? std::vector<Character::Offset>{}
                                                      : by_source[rest.sources[vertex]]);
        }
        made_.targets = targets_.size();
    }

    /// Puts parents before their children, as the nodes have them.
    void sort_bones() {
        std::vector<std::uint32_t> order(bindings_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](std::uint32_t bone) { return bindings_[bone].node; });
        std::vector<std::uint32_t> renumbered(order.size());
        std::vector<Binding> sorted;
        std::vector<int> bone_at(resting_.size(), -1);
        for (const std::uint32_t old : order) {
            const Binding& binding = bindings_[old];
            std::uint32_t above = rig_.pose.nodes[binding.node].parent;
            while (above != 0 && bone_at[above] < 0) {
                above = rig_.pose.nodes[above].parent;
            }
            const bool has_joint = is_invertible(binding.inverse_bind);
            made_.bones.push_back(
                {above == 0 ? -1 : bone_at[above],
                 has_joint ? vec3{glm::inverse(binding.inverse_bind)[3]} : vec3{0}});
            bone_at[binding.node] = static_cast<int>(sorted.size());
            renumbered[old] = static_cast<std::uint32_t>(sorted.size());
            sorted.push_back(binding);
        }
        bindings_ = std::move(sorted);
        for (std::vector<Influence>& influences : made_.influences) {
            for (Influence& influence : influences) {
                influence.joint = renumbered[influence.joint];
            }
        }
    }

    void sample_clips() {
        std::vector<Clip> still(rig_.clips.empty() ? 1 : 0);
        const auto clips =
            rig_.clips.empty()
                ? std::span<const Clip>{still}
                : std::span{rig_.clips}.first(std::min(rig_.clips.size(), most_clips));
        if (clips.size() < rig_.clips.size()) {
            note(fmt::format("only its first {} clips are played", format_count(most_clips)));
        }
        double seconds = 0;
        for (const Clip& clip : clips) {
            seconds += clip.seconds;
        }
        const double affordable =
            std::min(most_frames, 2e6 / static_cast<double>(made_.pose_width()));
        const double rate = std::min(60.0, affordable / std::max(seconds, 1.0));
        if (rate < 30) {
            note(fmt::format(
                "its clips are so long that they are sampled only {:.2g} times a second", rate));
        }
        std::vector<Pose> poses;
        std::vector<std::vector<dmat4>> matrices;
        for (const Clip& clip : clips) {
            const auto frames =
                static_cast<std::uint32_t>(std::max(std::round(clip.seconds * rate), 1.0));
            made_.clips.push_back({clip.name, static_cast<std::uint32_t>(poses.size()), frames,
                                   clip.seconds > 1e-3 ? static_cast<float>(clip.seconds) : 1});
            for (std::uint32_t frame = 0; frame <= frames; ++frame) {
                Pose pose = pose_at(rig_, clip, clip.seconds * frame / frames);
                matrices.push_back(bone_matrices(pose));
                poses.push_back({{}, std::move(pose.weights)});
            }
        }
        for (std::size_t row = 0; row < poses.size(); ++row) {
            add_row(matrices[row], poses[row].weights);
        }
    }

    /// A bone that a pose squashes flat can't be undone, so its children become roots.
    std::vector<dmat4> bone_matrices(const Pose& pose) {
        const std::vector<dmat4> world = world_matrices(pose.nodes);
        std::vector<dmat4> matrices;
        for (const Binding& binding : bindings_) {
            matrices.push_back(made_.from_file * world[binding.node] * binding.inverse_bind);
            int& parent = made_.bones[matrices.size() - 1].parent;
            parent = parent >= 0 && is_invertible(matrices[static_cast<std::size_t>(parent)])
                         ? parent
                         : -1;
        }
        return matrices;
    }

    void add_row(std::span<const dmat4> matrices, std::span<const float> weights) {
        for (std::size_t bone = 0; bone < matrices.size(); ++bone) {
            const int parent = made_.bones[bone].parent;
            const mat4 rows = glm::transpose(
                parent < 0
                    ? matrices[bone]
                    : glm::inverse(matrices[static_cast<std::size_t>(parent)]) * matrices[bone]);
            if (!std::isfinite(glm::determinant(rows))) {
                throw InputError{"a clip of {} moves it too far to draw; check its keys", name_};
            }
            made_.local_poses.insert(made_.local_poses.end(), {rows[0], rows[1], rows[2]});
        }
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            if (i % 4 == 0) {
                made_.local_poses.emplace_back(0);
            }
            made_.local_poses.back()[static_cast<int>(i % 4)] =
                share_of(*targets_[i].target, weights[targets_[i].weight]);
        }
    }

    void note(const std::string& text) {
        if (const std::string whole = name_ + ": " + text;
            std::ranges::count(made_.notes, whole) == 0) {
            made_.notes.push_back(whole);
        }
    }

    const Rig& rig_;
    const std::string& name_;
    std::vector<dmat4> resting_;  // each node's world matrix, in the rig's own pose
    std::vector<bool> moves_;     // for each node: some clip moves it
    std::vector<Binding> bindings_;
    std::vector<Target> targets_;
    Character made_;
};

vec3 moved_by(std::span<const vec4> posed, std::size_t bone, vec3 point) {
    return vec4{point, 1} * mat3x4{posed[3 * bone], posed[(3 * bone) + 1], posed[(3 * bone) + 2]};
}

float morph_weight(const Character& character, std::span<const vec4> posed, std::uint32_t target) {
    return posed[(3 * character.bones.size()) + (target / 4)][static_cast<int>(target % 4)];
}

/// A skinned vertex is a weighted mean of where its bones take it. So it is enough to follow, for
/// each bone, the corners of the box round the vertices that it moves.
float radius_of_all_poses(const Character& character) {
    std::vector<float> heaviest(character.targets);
    for (std::size_t row = 0; row < character.rows(); ++row) {
        const auto pose = std::span{character.local_poses}.subspan(row * character.pose_width());
        for (std::uint32_t target = 0; target < heaviest.size(); ++target) {
            heaviest[target] =
                std::max(heaviest[target], std::abs(morph_weight(character, pose, target)));
        }
    }
    std::vector<Bounds> boxes(character.bones.size());
    for (std::size_t vertex = 0; vertex < character.influences.size(); ++vertex) {
        vec3 reach{0};
        for (const Character::Offset& offset : character.offsets[vertex]) {
            reach += glm::abs(offset.position) * heaviest[offset.target];
        }
        for (const Influence influence : character.influences[vertex]) {
            boxes[influence.joint].add(character.mesh.vertices[vertex].position - reach);
            boxes[influence.joint].add(character.mesh.vertices[vertex].position + reach);
        }
    }
    float radius = 0;
    std::vector<vec4> posed(character.pose_width());
    for (std::size_t row = 0; row < character.rows(); ++row) {
        character.pose(static_cast<float>(row), posed);
        for (std::size_t corner = 0; corner < 8 * boxes.size(); ++corner) {
            const Bounds& box = boxes[corner / 8];
            const glm::bvec3 high{corner & 1U, corner & 2U, corner & 4U};
            radius = std::max(
                radius, glm::length(moved_by(posed, corner / 8, glm::mix(box.min, box.max, high))));
        }
    }
    return 1.02F * radius;  // between two rows, a limb swings on a slight arc
}

}  // namespace

void Character::pose(float row, std::span<vec4> result) const {
    const std::size_t width = pose_width();
    const std::size_t before = std::min(static_cast<std::size_t>(std::max(row, 0.0F)), rows() - 2);
    const float share = row - static_cast<float>(before);
    for (std::size_t i = 0; i < width; ++i) {
        result[i] = glm::mix(local_poses[(before * width) + i],
                             local_poses[((before + 1) * width) + i], share);
    }
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        if (bones[bone].parent >= 0) {
            const auto own = result.subspan(3 * bone);
            const mat4 local{own[0], own[1], own[2], vec4{0, 0, 0, 1}};
            for (std::size_t i = 0; i < 3; ++i) {
                own[i] = local * result[(3 * static_cast<std::size_t>(bones[bone].parent)) + i];
            }
        }
    }
}

vec3 Character::position(std::size_t vertex, std::span<const vec4> posed) const {
    vec3 morphed = mesh.vertices[vertex].position;
    for (const Offset& offset : offsets[vertex]) {
        morphed += offset.position * morph_weight(*this, posed, offset.target);
    }
    vec3 skinned{0};
    for (const Influence influence : influences[vertex]) {
        skinned += influence.weight * moved_by(posed, influence.joint, morphed);
    }
    return skinned;
}

Character character_of(const Model& model, const std::string& name, Placing placing) {
    const std::shared_ptr<const Rig> rig =
        model.rig ? model.rig : std::make_shared<const Rig>(still_rig(model));
    Character character = CharacterBuilder{model, *rig, name, placing}.build();
    measure_gaits(character);
    character.radius = radius_of_all_poses(character);
    return character;
}

}  // namespace myriad::model
