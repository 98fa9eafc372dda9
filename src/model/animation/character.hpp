// A rigged model in the form that a GPU can animate: one mesh, and a table of sampled poses.
//
// A pose is a row of vec4s. Each bone has three, the top rows of its matrix, and the weights of the
// morph targets follow, four to a vec4. A bone's matrix takes a vertex from the mesh to where the
// bone has moved it, so the inverse bind matrix is already part of it.
#pragma once

#include "model/animation/rig.hpp"

#include <span>

namespace myriad::model {

struct Character {
    struct Bone {
        int parent = -1;  // it comes earlier in the list; -1 for a root
        vec3 joint{0};    // where it turns, in the mesh
    };

    /// A clip that plays on the spot. Its poses are the rows from `first_row` to `first_row +
    /// frames`, both included.
    struct SampledClip {
        std::string name;
        std::uint32_t first_row = 0;
        std::uint32_t frames = 1;
        float seconds = 1;
        vec2 velocity{0};  // along x and z. Moving at this, its feet stay where they are put
    };

    struct Offset {
        vec3 position{0};
        std::uint32_t target = 0;
        vec3 normal{0};
    };

    /// The mesh has its middle at the origin. The poses stand upright, and face along z if a clip
    /// shows which way is forward.
    Mesh mesh;
    std::vector<Material> materials;
    std::vector<std::vector<Influence>> influences;  // for each vertex, the heaviest first
    std::vector<std::vector<Offset>> offsets;        // for each vertex, its morphs
    std::vector<Bone> bones;
    std::size_t targets = 0;

    std::vector<SampledClip> clips;  // a model with none gets one of its own pose, with no name
    std::vector<vec4> local_poses;   // each bone's matrix is relative to its parent's
    bool is_animated = false;

    /// Which clips stand, greet, walk and run. Their names decide, or else their speeds.
    struct Gaits {
        std::size_t idle = 0;
        std::size_t wave = 0;
        std::size_t walk = 0;
        std::size_t run = 0;
    } gaits;

    dmat4 from_file{1};  // from the file's world space to that of the poses
    float size = 1;      // its longest side
    float radius = 1;    // around the origin; it holds every pose, and every blend of them
    float girth = 1;     // how far it reaches from the y axis as it walks
    float ground = 0;    // the height of its soles
    std::vector<std::string> notes;

    [[nodiscard]] std::size_t pose_width() const {
        return (3 * bones.size()) + divide_rounding_up<std::size_t>(targets, 4);
    }
    [[nodiscard]] std::size_t rows() const { return local_poses.size() / pose_width(); }

    /// Blends the two rows around `row`, and multiplies each bone's matrix by its parent's.
    void pose(float row, std::span<vec4> result) const;

    /// Morphs and then skins one vertex, by a result of pose().
    [[nodiscard]] vec3 position(std::size_t vertex, std::span<const vec4> posed) const;
};

/// Throws an InputError, which has `name`, if the model has no triangles or too many bones.
[[nodiscard]] Character character_of(const Model& model, const std::string& name,
                                     Placing placing = {});

}  // namespace myriad::model
