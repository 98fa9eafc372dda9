// The one way to draw many copies of a model. docs/instancing.md shows it at work.
//
// A set whose instances are plain matrices, and that nothing has to cull, is one indirect draw for
// each material. Any other set goes through the kernels of src/render/culling.
#pragma once

#include "gpu/resources/late_value.hpp"
#include "render/frame/recording.hpp"
#include "render/instancing/draw_list.hpp"
#include "render/instancing/transform.hpp"

#include <memory>

namespace myriad::render {

class CulledPart;

/// Where a set's instances come from: buffers, a GLSL function, or both. For entities, each
/// InstanceBatch has a set whose buffer it fills from the ECS.
struct InstanceSource {
    /// Each has an element for each instance, and must outlive the set. Shaders get it as the
    /// storage block of its name, and a vertex shader of your own also gets its fields as
    /// attributes. Without a `function`, the field `mat3x4 model` places the instance, and a field
    /// `uint shape` beside it may choose among the model's shapes.
    std::vector<const gpu::Array*> buffers;

    /// A GLSL file that defines instance_hook(), as shaders/lib/instance.glsl describes.
    std::string function;

    /// Given the last frame's time, `function` returns the instance as it was then, which temporal
    /// anti-aliasing needs. That is taken for granted if it has no buffers, or one with a `model`.
    bool follows_time = false;

    /// Each 256 instances in a row are neighbours, and `function` gives their box. Whole batches
    /// can then be culled. A buffer may have an element for each batch, as from Host::batches().
    bool in_batches = false;
};

struct InstanceSetDesc {
    /// Any number of shapes, each a mesh in its materials. An instance is one of them.
    std::vector<MeshRenderer> model;
    InstanceSource source;
    std::optional<Culling> culling;  // without it, the set follows Frame::cull()
    bool mirrored = false;           // all its matrices are mirror images, which wind the other way
};

/// What a set is given anew in each frame.
struct InstanceInputs {
    std::vector<gpu::Uniform> uniforms;  // besides the scene's parameters
    std::vector<gpu::Binding> bindings;  // besides the source's buffers
    std::optional<std::size_t> count;    // by default, as many as its shortest buffer has
};

class InstanceSet {
public:
    /// The GPU memory that culling takes for each instance and material.
    static constexpr std::size_t culling_bytes_each = 5;

    /// The most GPU memory that culling takes besides, for the work lists that all sets share.
    [[nodiscard]] static std::size_t work_list_bytes(std::size_t count, const gpu::Limits& limits);

    /// Throws an InputError if the description is incomplete.
    InstanceSet(gpu::Device& device, InstanceSetDesc desc);
    InstanceSet(InstanceSet&& other) noexcept;
    InstanceSet& operator=(InstanceSet&& other) noexcept;
    ~InstanceSet();

    [[nodiscard]] const InstanceSetDesc& desc() const { return desc_; }

    /// Adds the set to a frame; a scene calls Frame::draw() instead. A set is drawn once a picture.
    /// Without `wait`, meshes are simplified in the background, and meanwhile the set is drawn
    /// plainly if it can be. Returns a note for the user, the first time that there is one.
    std::optional<std::string> record(Recording& recording, const InstanceInputs& inputs,
                                      bool wait);

    /// Adds the set as surroundings: in full detail, and left out of the statistics' count of
    /// instances.
    void record_as_scenery(Recording& recording, const InstanceInputs& inputs, bool wait = true);

    /// The draw of one material with no culling, for a caller that changes it or makes its calls.
    [[nodiscard]] Draw plain_draw(std::size_t part = 0, const InstanceInputs& inputs = {}) const;

    /// Makes a local light of each instance, in its colour or that of its field `vec4 tint`.
    [[nodiscard]] LightSource as_lights(const Glow& glow, const InstanceInputs& inputs) const;

    /// False while its meshes are being simplified for the first time.
    [[nodiscard]] bool is_ready() const;

    /// What culling kept a frame or two ago. They arrive late so that the CPU never waits.
    [[nodiscard]] const CullStats& stats() const;

    /// What culling kept in the last frame. This stalls until the GPU has finished it.
    [[nodiscard]] const CullStats& fetch_stats();

    // For the renderer and the inspector.

    [[nodiscard]] bool prepare_culling(std::size_t count, bool needs_lods, bool wait);
    [[nodiscard]] std::span<CulledPart> culled_parts();
    [[nodiscard]] std::vector<gpu::Binding> statistics_bindings();
    void clear_statistics();
    void report_statistics(gpu::Profiler& profiler, bool with_instances);

private:
    struct PlainPart {
        Material material;
        DrawList list;
        bool writes_motion = false;
    };
    struct Culled;

    void make_plain_parts();
    [[nodiscard]] std::size_t count_of(const InstanceInputs& inputs) const;
    [[nodiscard]] std::vector<gpu::Binding> bindings_of(const InstanceInputs& inputs) const;
    [[nodiscard]] bool record_culled(Recording& recording, const InstanceInputs& inputs,
                                     const Culling& culling, bool wait);
    void record_plain(Recording& recording, const InstanceInputs& inputs, bool counted, bool wait);
    [[nodiscard]] bool record_shadows(Recording& recording, const InstanceInputs& inputs,
                                      bool wait);
    [[nodiscard]] bool has_plain_shadows(std::size_t count) const;
    [[nodiscard]] gpu::ProgramSource hook_source() const;

    gpu::Device* device_;
    InstanceSetDesc desc_;
    const gpu::Array* matrices_ = nullptr;  // the buffer that has the field `model`, if one has
    std::string why_not_culled_;
    bool noted_ = false;
    bool suits_impostors_ = true;
    bool has_impostors_ = false;
    mutable std::vector<PlainPart> plain_;  // empty if the set can't be drawn without the kernels
    std::unique_ptr<Culled> culled_;        // made when the set is first culled
    std::unique_ptr<InstanceMotion> motion_;
};

/// For a buffer whose field `model` places the instances: makes it the source of a kernel.
void add_buffer_source(gpu::ProgramSource& kernel, const gpu::Array& buffer);

}  // namespace myriad::render
