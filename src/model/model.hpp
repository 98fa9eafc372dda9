// A model file's contents: triangle meshes or a point cloud, their materials, and their placements.
#pragma once

#include "core/math.hpp"
#include "io/image/image.hpp"
#include "model/splats/splats.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace myriad::model {

struct Vertex {
    vec3 position{0};
    vec3 normal{0, 0, 1};
    vec2 uv{0};         // (0, 0) is an image's top left corner
    u8vec4 color{255};  // sRGB
};

/// How a surface's alpha is used. glTF calls this the alpha mode.
enum class Coverage : std::uint8_t {
    opaque,       // alpha is ignored
    cutout,       // alpha testing: there is a hole where alpha is below the cutoff
    transparent,  // alpha blending: the surface is mixed with what is behind it
};

/// A texture, or null if there is none. Materials that use the same image share it.
using Map = std::shared_ptr<const io::Image>;

/// What a texture shows beyond its edges.
enum class Wrap : std::uint8_t { repeat, clamp, mirror };

struct Sampler {
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    bool sharp_magnified = false;  // it takes the nearest texel, and doesn't blend four
    bool sharp_minified = false;

    auto operator<=>(const Sampler&) const = default;
};

/// A metallic-roughness material, as in glTF. Colours are linear, and each factor multiplies its
/// map.
struct Material {
    vec3 color{1};
    float opacity = 1;
    float metallic = 0;
    float roughness = 0.5F;
    vec3 emission{0};
    float normal_strength = 1;
    float occlusion_strength = 1;
    Coverage coverage = Coverage::opaque;
    float cutoff = 0.5F;
    bool two_sided = false;
    bool unlit = false;

    Map albedo_map;     // sRGB, with alpha
    Map finish_map;     // roughness in green, metallic in blue
    Map normal_map;     // red points right in the image, green up, blue out
    Map height_map;     // in red; white is the surface, and darker is deeper
    Map occlusion_map;  // in red
    Map emission_map;   // sRGB

    struct Samplers {
        Sampler albedo, finish, normal, height, occlusion, emission;
    } samplers;

    bool under_vertex_colors = false;  // they are blended across a triangle as linear light
};

/// A submesh: a range of a mesh's indices that has one material. It is never empty.
struct Part {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    std::uint32_t material = 0;  // in the model's list
};

/// Positions are finite, normals have length 1, and every vertex is used.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  // triangles, counter-clockwise from outside
    std::vector<Part> parts;             // consecutive ranges that cover all the indices
};

/// One use of a mesh: a node, or one of a node's GPU instances.
struct Placement {
    std::uint32_t mesh = 0;
    mat4 matrix{1};     // from the mesh to the file's world space; it may shear or mirror
    vec3 remainder{0};  // the part of the translation that was lost in rounding to floats
    u8vec4 color{255};  // sRGB; it multiplies the vertices' colours

    /// The matrix in double precision, with the remainder added back. It keeps meshes aligned that
    /// are near each other but far from the origin.
    [[nodiscard]] glm::dmat4 exact() const {
        glm::dmat4 result{matrix};
        result[3] += glm::dvec4{remainder, 0};
        return result;
    }
};

struct Rig;

/// The meshes and placements are in the pose that the file's nodes and morph weights give.
struct Model {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Placement> placements;
    std::vector<Vertex> points;      // relative to `origin`; only for a file without triangles
    std::size_t gpu_instances = 0;   // how many placements EXT_mesh_gpu_instancing made
    bool has_colors = false;         // whether the vertices or points have colours
    std::vector<std::string> notes;  // tell the user what was missing or left out
    dvec3 origin{0};                 // zero, unless the points are too far out for floats
    dvec3 up{0, 1, 0};               // the axis that the file declares to be up
    std::shared_ptr<const Rig> rig;  // null unless it has clips, skins or morph targets
    Splats splats;                   // if there are any, `points` are their centres
};

[[nodiscard]] std::vector<std::string> extensions();

/// Whether the name ends in one of extensions(), or in .laz, which load() has advice for. The file
/// isn't opened.
[[nodiscard]] bool is_model_file(const io::Path& path);

/// What kind of model a file holds, found without loading its geometry. A file that can't be read
/// counts as `meshes`, and load() says what is wrong with it.
enum class Contents : std::uint8_t { meshes, instanced_meshes, points, splats };
[[nodiscard]] Contents contents_of(const io::Path& path);

/// Loads a model, which always has triangles or points. On failure it throws an InputError that
/// names the file and the cause. Any thread may call it.
[[nodiscard]] Model load(const io::Path& path);

/// Returns the model as it is `seconds` into one of its rig's clips.
[[nodiscard]] Model posed(Model model, std::size_t clip, double seconds);

/// How a model is put into a scene, whose y is up.
struct Placing {
    enum class Up : std::uint8_t { declared, x, y, z };

    Up up = Up::declared;
    bool fit = true;  // centres it on the origin, and scales it so that its longest side is 1

    /// The rotation that stands the model upright.
    [[nodiscard]] glm::dmat4 upright(const Model& model) const;

    /// The point of the upright model that is its origin without `fit`. It is the file's own,
    /// unless the meshes are so far from that, as on a map, that floats would break them up.
    [[nodiscard]] dvec3 pivot(const Model& model) const;

    auto operator<=>(const Placing&) const = default;
};

/// Merges every placement into one mesh, with a part for each material in use. `name` is for the
/// error if the model has no triangles or too many.
[[nodiscard]] Mesh flattened(const Model& model, const std::string& name, Placing placing = {});

}  // namespace myriad::model
