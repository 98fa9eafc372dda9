// A pass is one named piece of a frame: it says which targets it reads and writes, and then runs.
// frame_passes.cpp lists the host's passes, and a scene adds its own with Frame::add_pass().
#pragma once

#include "gpu/profiling/profiler.hpp"
#include "render/frame/draw.hpp"
#include "render/frame/frame_uniforms.hpp"
#include "render/frame/targets.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace myriad::render {

class PassContext;
struct FrameState;

/// The stages of a frame, in order. Within a stage, a scene's passes follow the host's.
enum class FrameStage : std::uint8_t {
    simulate,
    deform,
    shadows,
    early_draw,     // opaque things; with occlusion culling, those that the last frame showed
    depth_pyramid,  // the Hi-Z pyramid of the depth so far
    late_draw,      // opaque things that the pyramid shows to have come into view
    shading,        // of the visibility buffer; from here on, "depths" has everything opaque
    ambient_occlusion,
    lighting,  // of the G-buffer, if the frame has one
    sky,       // from here on, every pixel of "hdr" has a colour
    transparent,
    temporal_antialiasing,  // from here on, the view has no jitter
    particles,              // they have no motion vectors, so they come after that
    overlay,                // the debug views
    bloom,
    tone_mapping,  // from here on, "picture" is finished, in sRGB
};

/// How a pass appears in the statistics.
enum class Accounting : std::uint8_t {
    scene,  // it is timed under its name, and its draws and dispatches are counted
    host,   // it is timed under its name, but left out of the counters
    steps,  // it is counted, and times its own steps with PassContext::step()
};

struct Pass {
    std::string name;
    FrameStage stage = FrameStage::sky;
    std::vector<std::string> reads;
    std::vector<std::string> writes;  // which it may read too; this includes all that it attaches
    std::function<void(PassContext&)> run;
    Accounting accounting = Accounting::scene;

    /// Its draws are compiled with these macros, which say what the pass has for them.
    std::vector<std::string> defines;
    std::vector<gpu::Uniform> uniforms;  // for all its draws and kernels
    std::optional<gpu::Blend> blend;     // in place of each material's own

    /// It is also given the shadow maps, the sky and the local lights, as far as the frame has
    /// them.
    bool is_lit = false;

    [[nodiscard]] bool reads_from(std::string_view target) const;
    [[nodiscard]] bool writes_to(std::string_view target) const;
};

/// One of the host's passes that runs a kernel for each pixel of the first target that it writes.
/// The kernel is compiled with the pass's `defines`.
[[nodiscard]] Pass kernel_pass(std::string name, FrameStage stage, const char* kernel,
                               std::vector<std::string> reads, std::vector<std::string> writes,
                               std::vector<gpu::Uniform> uniforms = {});

/// One image of a target that draws go to. A plain name means level 0 and layer 0.
struct TargetImage {
    TargetImage(const char* target, int of_level = 0, int of_layer = 0)
        : name{target}, level{of_level}, layer{of_layer} {}

    std::string name;
    int level;
    int layer;  // or a cube map's face
};

/// The values of the scene's parameters, for those uniforms of a program that are named like one.
using ParameterUniforms = std::function<std::vector<gpu::Uniform>(const gpu::Program&)>;

/// What a pass works with while it runs. It can reach only the targets that it declared, and any
/// other name is an InputError. A shader gets the targets and the parameters that it names.
class PassContext {
public:
    PassContext(FrameState& frame, const Pass& pass);
    PassContext(const PassContext&) = delete;
    PassContext& operator=(const PassContext&) = delete;

    /// Puts the camera's view back, if the pass changed it.
    ~PassContext();

    [[nodiscard]] gpu::Device& device() const;
    [[nodiscard]] gpu::Profiler& profiler() const;

    /// The size of the picture.
    [[nodiscard]] ivec2 size() const;

    [[nodiscard]] const gpu::Texture& read(std::string_view target) const;
    [[nodiscard]] gpu::Texture& write(std::string_view target) const;
    [[nodiscard]] gpu::Array& write_buffer(std::string_view target) const;

    /// False until a frame has written the target, and again after a restart or a change of size.
    [[nodiscard]] bool has_history(std::string_view target) const;

    /// For the rest of the frame, `target` stands for `other`, which this pass has filled. This
    /// spares a copy where a pass can't work in place.
    void replace(const std::string& target, std::string_view other) const;

    /// Runs a kernel for each pixel of the first target that the pass writes.
    void dispatch(const gpu::Program& kernel, const std::vector<gpu::Uniform>& uniforms = {},
                  const std::vector<gpu::Binding>& bindings = {}) const;

    /// Draws go to these from now on. The output at location i of a fragment shader goes to
    /// `colors[i]`. Attach again after a kernel has written one of them, for the barrier's sake.
    void attach(const std::vector<TargetImage>& colors,
                const std::optional<TargetImage>& depth = {}) const;

    /// Attaches "hdr" and "depths", and "gbuffer" too if the pass writes it.
    void attach_picture() const;

    /// Attaches one layer of "shadow_maps" as the depth, with depth clamping.
    void attach_shadow_map(int layer) const;

    /// Sets the attached depth to "infinitely far".
    void clear_depth() const;

    /// Shaders see this as `view` until the pass ends.
    void set_view(const ViewBlock& view);

    void draw(const Draw& draw) const;
    void draw_shadow(const Draw& draw, const gpu::Array* commands) const;

    /// Runs a fragment shader for each pixel of what is attached.
    void draw_whole_screen(const std::string& fragment_shader,
                           const std::vector<gpu::Uniform>& uniforms = {},
                           const std::vector<gpu::Binding>& bindings = {}) const;

    /// The pass's macros, and those for a draw that has motion vectors if the frame needs any.
    [[nodiscard]] std::vector<std::string> defines(bool moves = false,
                                                   const InstanceMotion* motion = nullptr) const;

    /// `own`, followed by the targets that `program` names.
    [[nodiscard]] std::vector<gpu::Binding> bindings_for(const gpu::Program& program,
                                                         std::vector<gpu::Binding> own) const;

    /// The parameters that `program` names, followed by `own`, which therefore win.
    [[nodiscard]] std::vector<gpu::Uniform>
    uniforms_for(const gpu::Program& program, const std::vector<gpu::Uniform>& own) const;

    /// Whether what this pass draws belongs in the frame's counters.
    [[nodiscard]] bool is_counted() const { return pass_.accounting != Accounting::host; }

    /// With Accounting::steps, times what happens while the result lives.
    [[nodiscard]] std::optional<gpu::Profiler::Pass> step(std::string_view name) const;

private:
    void require_declared(std::string_view target, bool writes) const;
    void submit(const Draw& draw, const gpu::Program& program, const gpu::Array* commands) const;

    FrameState& frame_;
    const Pass& pass_;
    bool changed_view_ = false;
};

}  // namespace myriad::render
