#pragma once

#include "gpu/commands/bindings.hpp"
#include "gpu/commands/draw.hpp"
#include "model/model.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::render {

/// Shaders, and the values that they are given in every draw.
struct MaterialDesc {
    std::string vertex;  // with DEPTH_ONLY defined, it also draws the shadow
    std::string fragment;
    std::vector<std::string> defines;
    gpu::Blend blend = gpu::Blend::opaque;
    gpu::Faces faces = gpu::Faces::front;
    std::vector<gpu::Uniform> uniforms;
    std::vector<gpu::Binding> bindings;
    std::string geometry;         // a geometry shader, if there is one
    std::string shadow_fragment;  // a fragment shader for a shadow that has holes
    gpu::Substitutes substitutes;
    std::optional<float> bounding_radius;  // see Shaders

    bool operator==(const MaterialDesc&) const = default;
};

inline constexpr const char* standard_vertex_shader = "render/instancing/instanced.vert";
inline constexpr const char* standard_fragment_shader = "render/materials/surface.frag";

/// The files that hold the default hooks. A scene's own hook is substituted for one of them.
inline constexpr const char* instance_hook = "render/instancing/instance_hook.glsl";
inline constexpr const char* deform_hook = "render/instancing/deform_hook.glsl";
inline constexpr const char* surface_hook = "render/materials/surface_hook.glsl";

/// A scene's own GLSL for a material. Whatever is left empty stays as it is. Prefer the hooks,
/// which both rasterisers can run. docs/instancing.md shows each of them.
struct Shaders {
    std::string deform;   // defines deform_hook(), which moves a vertex
    std::string surface;  // defines surface_hook(), which says what a pixel's surface is like
    std::string tint;     // defines tint_at(), which colours an instance by its place
    std::string vertex;   // a whole vertex shader
    std::string fragment;

    /// The radius, in the mesh's own units, that no vertex leaves once `deform` or `vertex` has
    /// moved it. A set with its own vertex shader can be culled only if it declares this.
    std::optional<float> bounding_radius;

    std::vector<std::string> defines;
    std::vector<gpu::Binding> bindings;
    std::optional<gpu::Blend> blend;  // in place of the material's own
};

[[nodiscard]] MaterialDesc with_shaders(MaterialDesc desc, const Shaders& shaders);

using model::Coverage;

/// The standard material, shaders/lib/material.glsl: unlit, or metallic-roughness.
struct Surface {
    vec3 color{1};  // multiplies the vertex colours and the albedo map
    float metallic = 0;
    float roughness = 0.5F;
    float glow = 0;  // light of its own, as a multiple of its colour
    const gpu::Texture* albedo = nullptr;
    bool unlit = false;

    Coverage coverage = Coverage::opaque;
    float opacity = 1;  // multiplies the alpha of the vertex colours and of the albedo map
    float cutoff = 0.5F;
    bool two_sided = false;
    vec3 emission{0};

    /// model::Material says what is in each channel. Each factor above multiplies its map.
    struct Maps {
        const gpu::Texture* finish = nullptr;  // glTF's metallic-roughness map
        const gpu::Texture* normal = nullptr;
        const gpu::Texture* height = nullptr;
        const gpu::Texture* occlusion = nullptr;
        const gpu::Texture* emission = nullptr;
        const gpu::Texture* detail = nullptr;  // fine grain: a half in red changes nothing
        float normal_strength = 1;
        float occlusion_strength = 1;
        float depth = 0.04F;     // of black in the height map, in widths of the image
        float detail_tiles = 6;  // repeats of the detail map across the others
    } maps;

    /// Blends the vertices' colours across a triangle as linear light, and not as sRGB. That costs
    /// a conversion for each vertex, and shows only where neighbours differ much.
    bool linear_colors = false;

    /// For a cut-out: `albedo`, black and clear where it is cut away, and solid elsewhere. Its
    /// mipmaps then say how much is left. Host::surfaces() makes it.
    const gpu::Texture* coverage_map = nullptr;
};

/// The default vertex shader takes each instance's matrix from the attribute `model`.
[[nodiscard]] MaterialDesc describe(const Surface& surface,
                                    std::string vertex = standard_vertex_shader);

/// Whether a macro is one of those that make a variant of the standard material.
[[nodiscard]] bool changes_the_surface(const std::string& define);

/// Whether something other than the standard vertex shader decides where the vertices go.
[[nodiscard]] bool has_own_vertex_shader(const gpu::Device& device, const MaterialDesc& desc);

/// Whether its vertex shader ends in lib/vertex_output.glsl, which can give motion vectors.
[[nodiscard]] bool can_write_motion(const gpu::Device& device, const MaterialDesc& desc);

class Material {
public:
    Material(gpu::Device& device, MaterialDesc desc);

    [[nodiscard]] const MaterialDesc& desc() const { return desc_; }

    /// Each program is compiled when it is first needed. `defines` are those of a pass.
    [[nodiscard]] const gpu::Program& variant(const std::vector<std::string>& defines = {}) const;

    /// For code that sets uniforms by its own calls, ahead of the draw. From then on every pass
    /// draws with this one program, so the material gets no local lights and no ambient occlusion.
    [[nodiscard]] const gpu::Program& program() const;
    [[nodiscard]] bool has_one_program() const { return has_one_program_; }

    [[nodiscard]] const gpu::Program& shadow_program(gpu::Device& device) const;

private:
    gpu::Device* device_;
    MaterialDesc desc_;
    mutable const gpu::Program* program_ = nullptr;  // the one that was last asked for
    mutable std::vector<std::string> defines_;
    mutable bool has_one_program_ = false;
};

/// A material for each of a mesh's sub-meshes.
using MaterialSet = std::vector<const Material*>;

}  // namespace myriad::render
