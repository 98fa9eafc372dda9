// All that an InstanceSet draws in one material, and what culling keeps about it between frames.
#pragma once

#include "gpu/commands/draw.hpp"
#include "render/culling/culling.hpp"
#include "render/culling/shape_buffers.hpp"
#include "render/culling/work_lists.hpp"
#include "render/materials/material.hpp"

#include <deque>
#include <future>
#include <map>

namespace myriad::render {

struct PartDesc {
    MaterialDesc material;          // with the set's instance hook among its substitutes
    std::vector<PartShape> shapes;  // one for each shape of the set
    bool casts_shadows = true;
    bool receives_shadows = true;
    bool is_impostor = false;
};

class CulledPart {
public:
    /// Where one bin's instances are after culling. See shaders/render/culling/tables.glsl.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t first_group = 0;
        std::uint32_t first_id = 0;
        std::uint32_t id_shift = 0;
    };

    CulledPart(gpu::Device& device, PartDesc desc);

    [[nodiscard]] const PartDesc& desc() const { return desc_; }

    /// Call it before each frame's draw. Simplifying a large mesh takes seconds, so unless it is
    /// told to `wait`, that is done in the background and this returns false until then.
    [[nodiscard]] bool get_ready(std::size_t count, bool needs_lods, bool wait);

    /// Null until the meshes are ready.
    [[nodiscard]] const ShapeBuffers* shapes() const { return shapes_ ? &*shapes_ : nullptr; }

    [[nodiscard]] bool is_transparent() const { return desc_.material.blend != gpu::Blend::opaque; }
    [[nodiscard]] bool has_own_vertex_shader() const { return own_vertex_shader_; }

    /// A part that is written as hooks, and not as whole shaders, can shrink to a point.
    [[nodiscard]] bool uses_standard_shaders() const { return standard_shaders_; }
    [[nodiscard]] bool suits_compute() const;

    /// Whether its points can be plotted as they are culled, with no look at their material.
    [[nodiscard]] bool suits_plotting() const;

    /// Makes a sorted list for each CullPass. A pass covers `pages_each` pages of instances, and
    /// its list has room for one page of them.
    void fit_sorted(std::size_t pages_each);
    [[nodiscard]] gpu::Array& sorted(std::size_t pass) { return sorted_.at(pass); }

    [[nodiscard]] float largest_radius() const { return largest_radius_; }

    /// The triangles of its largest shape, at full detail.
    [[nodiscard]] double most_triangles() const;

    /// The fast counting sort leaves each bin in no order, and has room for only so many bins.
    [[nodiscard]] bool needs_stable_sort() const;

    /// A smaller set has work lists of its own. All such sets can then be culled before any is
    /// drawn, and the GPU seldom has to change between computing and drawing.
    static constexpr std::size_t most_with_own_lists = 1U << 16U;

    /// Drawing the nearest first lets the depth test spare the hardware most hidden pixels. That
    /// pays for a radix sort if there are thousands of instances, but not so many that they must be
    /// tiny.
    [[nodiscard]] bool is_drawn_nearest_first() const;

    /// A debug view that shows colours of its own takes a plain white material.
    [[nodiscard]] MaterialDesc material_for(DebugView view) const;
    [[nodiscard]] const Material& hardware_material(DebugView view, gpu::Primitive primitive);

    /// One of the culling kernels, compiled with this part's hooks.
    [[nodiscard]] const gpu::Program& kernel(const char* file,
                                             std::vector<std::string> defines = {}) const;

    /// A kernel that calls no hook, and so is shared with other parts.
    [[nodiscard]] const gpu::Program& table_kernel(const char* file,
                                                   std::vector<std::string> defines = {}) const;

    gpu::ArrayOf<Range> ranges;               // for each page, phase and bin
    gpu::ArrayOf<uvec2> counts;               // for each bin
    gpu::ArrayOf<gpu::DrawCommand> commands;  // for each bin: the hardware's multi-draw
    gpu::ArrayOf<gpu::DrawCommand> drawn;     // for each bin: its total, for the statistics
    gpu::ArrayOf<std::uint32_t> seen;  // a bit for each instance: it passed the last occlusion test
    bool seen_is_known = false;
    std::optional<WorkLists> own_lists;

    /// For an own vertex shader: the survivors' elements of each of the set's buffers.
    std::map<const gpu::Array*, gpu::Array> gathered;

private:
    [[nodiscard]] std::vector<std::string> table_defines() const;

    gpu::Device* device_;
    PartDesc desc_;
    std::size_t count_ = 0;

    /// For each CullPass: the slots of the instances that it draws, bin after bin.
    std::deque<gpu::ArrayOf<std::uint32_t>> sorted_;
    float largest_radius_ = 0;
    bool own_vertex_shader_;
    bool standard_shaders_;
    std::optional<std::size_t> streams_;  // how many the deform hook gets, if there is one
    std::future<std::vector<LodChain>> chains_;
    bool has_lods_ = false;
    std::optional<ShapeBuffers> shapes_;
    std::map<std::pair<DebugView, gpu::Primitive>, Material> materials_;
};

}  // namespace myriad::render
