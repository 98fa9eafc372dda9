// Makes the passes that draw a frame's culled instance sets.
//
// Occlusion culling has two phases (Haar and Aaltonen, "GPU-Driven Rendering Pipelines", 2015). The
// early one draws what was visible in the last frame. The late one tests everything against the
// depth that this leaves, and draws what is new. Only this frame's depth ever hides an instance, so
// nothing that shows can be missed, however the camera moves.
#pragma once

#include "render/culling/cull_pass.hpp"
#include "render/frame/frame_plan.hpp"
#include "render/frame/frame_state.hpp"

namespace myriad::render {

class CulledRenderer {
public:
    explicit CulledRenderer(gpu::Device& device);

    /// Frees the work lists, which count as the scene's memory.
    void release() { lists_.reset(); }

    /// The recording must last until the picture is finished.
    void begin(const Recording& recording, const Shot& shot);

    /// Whether anything is rasterised in compute, into the visibility buffer.
    [[nodiscard]] bool uses_compute() const;
    [[nodiscard]] bool needs_pyramid() const;

    [[nodiscard]] bool casts_shadows_in_compute() const;

    /// Draws into the shadow map that is attached, and that layer of "computed_shadows".
    void draw_shadows(const PassContext& pass, int region);

    /// A pass that has no instances to draw has no `run`.
    [[nodiscard]] Pass early_pass();
    [[nodiscard]] Pass late_pass();
    [[nodiscard]] Pass transparent_pass(DrawOrder order);

    /// Shades the visibility buffer, and then merges its depth with the hardware's and clears it.
    [[nodiscard]] Pass shading_pass();

private:
    /// The camera that culls. shaders/render/culling/cull_camera.glsl has the same block.
    struct CullCameraBlock {
        static constexpr unsigned binding = 3;

        mat4 clip_from_relative{1};
        vec2 half_size{0};
        float pixel_size = 0;
        float unused = 0;
    };

    /// The phase in which a pass draws a part, if it draws the part at all.
    using PhaseOf = std::function<std::optional<Phase>(const PartDraw&)>;

    void share_out_ids(std::uint32_t capacity);
    [[nodiscard]] Pass drawing_pass(const char* name, FrameStage stage, DrawOrder order,
                                    const PhaseOf& phase_of);
    void add_parts(const CulledDraw& draw, const Shot& shot, bool only_shadows);
    void size_lists(std::size_t list_capacity);
    [[nodiscard]] std::vector<CullPass> pages_of(const PassContext& pass, const CullShared& shared,
                                                 const PhaseOf& phase_of) const;
    void cull_and_draw(const PassContext& pass, const PhaseOf& phase_of, int shadow_region = 0);

    gpu::Device& device_;
    UniformBlock<CullCameraBlock> cull_camera_;
    gpu::ArrayOf<uvec2> ids_used_;
    IdBudget ids_;
    std::optional<WorkLists> lists_;
    std::vector<PartDraw> parts_;
};

/// Adds the instances and triangles of the culled sets to the frame's counters, once all are drawn.
[[nodiscard]] Pass culled_statistics_pass(const Recording& recording);

}  // namespace myriad::render
