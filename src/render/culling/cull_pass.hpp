// Takes one page of one CulledPart through one phase of a frame:
//
//     cull -> count the bins -> sort by bin -> list and draw in hardware -> rasterise in compute
//
// For a set in batches, cull_pass_batches.cpp takes the place of the first step.
//
// This is GPU-driven rendering (Haar and Aaltonen, "GPU-Driven Rendering Pipelines", 2015). Each
// step writes the size of the next as an indirect command, so the CPU does the same for any count.
#pragma once

#include "render/culling/culled_part.hpp"
#include "render/culling/id_budget.hpp"
#include "render/culling/work_lists.hpp"
#include "render/frame/recording.hpp"

namespace myriad::render {

/// Which instances a CullPass draws. shaders/render/culling/cull.comp has the same numbers.
enum class Phase : std::uint8_t { all, seen_before, newly_seen, shadow };

/// One part of a set that this frame draws.
struct PartDraw {
    const CulledDraw* draw = nullptr;
    CulledPart* part = nullptr;
    bool in_compute = false;     // its small triangles go to the compute rasteriser
    float shadow_crossover = 0;  // the same in shadow maps, for edges of up to so many texels
    bool only_shadows = false;

    /// If set, the camera's phases cull whole batches first, and plot the points as they find them.
    /// An instance's id is then this plus its number.
    std::optional<std::uint32_t> first_point_id;
    std::size_t pages_each = 1;  // how many pages one CullPass then covers

    [[nodiscard]] std::size_t pages_in(Phase phase) const {
        return phase == Phase::shadow ? 1 : pages_each;
    }
};

/// What all CullPasses of a frame share.
struct CullShared {
    std::optional<WorkLists>& lists;  // for the parts that have none of their own
    gpu::Array& ids_used;  // of the visibility buffer: all, and the spare ones among them
    IdBudget& ids;
    int shadow_region = 0;
};

class CullPass {
public:
    CullPass(const PassContext& pass, const CullShared& shared, const PartDraw& what, Phase phase,
             std::size_t page);

    /// A pass may wait between these two only if its work lists are its own.
    void prepare();
    void draw();
    [[nodiscard]] bool may_wait() const { return part_.own_lists && !part_.is_transparent(); }

    /// After all phases: colours the pixels where this page's triangles and points are nearest.
    void shade();

private:
    /// A kernel gets the part's tables, its hooks' inputs, the pass's targets, and then `own`.
    [[nodiscard]] std::vector<gpu::Binding> bindings(const gpu::Program& kernel,
                                                     std::vector<gpu::Binding> own) const;
    [[nodiscard]] std::vector<gpu::Uniform> uniforms(const gpu::Program& kernel,
                                                     const std::vector<gpu::Uniform>& own) const;
    void dispatch_indirect(const gpu::Program& kernel, std::size_t command,
                           std::vector<gpu::Binding> own_bindings,
                           const std::vector<gpu::Uniform>& own_uniforms = {}) const;

    void cull();
    void cull_in_batches();
    [[nodiscard]] std::vector<std::string> test_defines() const;
    [[nodiscard]] std::vector<gpu::Uniform> test_uniforms() const;

    /// Calls `run` for each pass that writing the visibility buffer takes on this device.
    using VisibilityPass =
        std::function<void(std::vector<std::string> defines, bool depths_are_final)>;
    void write_visibility(const VisibilityPass& run) const;

    void lay_out_bins();
    void sort();
    void list(std::size_t turn);
    void draw_in_hardware(std::size_t turn);
    [[nodiscard]] std::vector<const gpu::Array*> gather_attributes(std::size_t turn);
    void draw_bins(gpu::Primitive primitive, std::size_t first, std::size_t end,
                   const std::vector<const gpu::Array*>& attributes);
    void rasterise();
    [[nodiscard]] std::vector<std::string> pass_defines() const;

    const PassContext& pass_;
    const CullShared& shared_;
    const CulledDraw& draw_;
    CulledPart& part_;
    const ShapeBuffers& shapes_;
    WorkLists& lists_;
    Phase phase_;
    std::size_t page_;
    gpu::Items items_;
    gpu::Array& sorted_;
    std::optional<std::uint32_t> first_point_id_;
    std::size_t turns_;  // how often the hardware's list is filled and drawn
    bool in_compute_;
    bool lists_motion_;
    bool has_points_;
    bool nearest_first_;
    bool stable_sort_;
    std::vector<gpu::Binding> bindings_;
    std::vector<gpu::Uniform> uniforms_;
};

}  // namespace myriad::render
