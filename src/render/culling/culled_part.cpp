#include "render/culling/culled_part.hpp"

#include "core/lists.hpp"
#include "core/parallel.hpp"
#include "render/frame/frame_plan.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

/// A shader that moves vertices out to `radius` is taken to stretch the edges by as much.
void widen_to(LodChain& chain, float radius) {
    const float stretch = chain.radius > 0 ? std::max(radius / chain.radius, 1.0F) : 1;
    for (Level& level : chain.levels) {
        level.longest_edge *= stretch;
        level.longest_small_edge *= stretch;
    }
    chain.radius = radius;
}

std::future<std::vector<LodChain>> start_chains(const PartDesc& part, bool simplify) {
    constexpr std::uint32_t quick_indices = 150'000;
    const bool quick = std::ranges::all_of(
        part.shapes, [](const auto& shape) { return shape.indices.index_count <= quick_indices; });
    const bool is_cut_out = std::ranges::count(part.material.defines, "CUTOUT") > 0;
    const auto make = [shapes = part.shapes, radius = part.material.bounding_radius, simplify,
                       is_cut_out] {
        std::vector<LodChain> chains(shapes.size());
        parallel_for(shapes.size(), 1, [&](std::size_t i) {
            if (shapes[i].mesh) {
                chains[i] = lod_chain(*shapes[i].mesh, shapes[i].indices, simplify, is_cut_out);
                widen_to(chains[i], radius.value_or(chains[i].radius));
            }
        });
        return chains;
    };
    return std::async(quick ? std::launch::deferred : std::launch::async, make);
}

std::optional<std::size_t> streams_of(const PartDesc& part) {
    if (!part.material.substitutes.contains(deform_hook)) {
        return std::nullopt;
    }
    std::size_t most = 0;
    for (const PartShape& shape : part.shapes) {
        most = std::max(most, shape.mesh ? shape.mesh->streams.size() : 0);
    }
    return most;
}

}  // namespace

CulledPart::CulledPart(gpu::Device& device, PartDesc desc)
    : ranges{device, "Ranges", 0, {}, gpu::Paging::whole},
      counts{device, "Counts", 0, {}, gpu::Paging::whole},
      commands{device, "Commands", 0, {}, gpu::Paging::whole},
      drawn{device, "Drawn", 0, {}, gpu::Paging::whole},
      seen{device, "Seen", 0, {}, gpu::Paging::whole}, device_{&device}, desc_{std::move(desc)},
      own_vertex_shader_{render::has_own_vertex_shader(device, desc_.material)},
      standard_shaders_{!own_vertex_shader_ &&
                        device.programs().path().real_name(desc_.material.fragment) ==
                            standard_fragment_shader},
      streams_{streams_of(desc_)} {}

bool CulledPart::get_ready(std::size_t count, bool needs_lods, bool wait) {
    if (!chains_.valid() && (!shapes_ || (needs_lods && !has_lods_))) {
        chains_ = start_chains(desc_, needs_lods);
        has_lods_ = needs_lods;
    }
    if (chains_.valid() &&
        (wait || chains_.wait_for(std::chrono::seconds{0}) != std::future_status::timeout)) {
        const std::vector<LodChain> chains = chains_.get();
        largest_radius_ = std::ranges::max_element(chains, {}, &LodChain::radius)->radius;
        shapes_.emplace(*device_, desc_.shapes, chains, streams_);
    }
    if (!shapes_) {
        return false;
    }
    const std::size_t slots = shapes_->bin_slots();
    if (count != count_ || slots != counts.size()) {
        constexpr std::size_t phases = 2;
        ranges.resize(divide_rounding_up(count, gpu::page_items(device_->limits())) * phases *
                      slots);
        seen.resize(divide_rounding_up<std::size_t>(count, 32));
        seen_is_known = false;
        commands.resize(slots);
        drawn.resize(slots);
        count_ = count;
        counts.resize(slots);
    }
    return has_lods_ || !needs_lods;
}

/// A kernel must be able to see the whole mesh as one storage block.
bool CulledPart::suits_compute() const {
    const std::size_t largest =
        std::max(shapes_->vertices.page(0).size(), shapes_->indices.page(0).size());
    return standard_shaders_ && !is_transparent() &&
           largest <= device_->limits().storage_block_bytes;
}

bool CulledPart::suits_plotting() const {
    return suits_compute() && !needs_stable_sort() &&
           std::ranges::count(desc_.material.defines, "CUTOUT") == 0;
}

void CulledPart::fit_sorted(std::size_t pages_each) {
    const std::size_t page = gpu::page_items(device_->limits());
    const std::size_t passes = divide_rounding_up(count_, pages_each * page);
    while (sorted_.size() > passes) {
        sorted_.pop_back();
    }
    for (std::size_t pass = 0; pass < passes; ++pass) {
        if (pass == sorted_.size()) {
            sorted_.emplace_back(*device_, "Sorted", 0, std::vector<gpu::Field>{},
                                 gpu::Paging::whole);
        }
        if (const std::size_t size = std::min(count_ - (pass * pages_each * page), page);
            sorted_[pass].size() != size) {
            sorted_[pass].resize(size);
        }
    }
}

double CulledPart::most_triangles() const {
    std::uint32_t indices = 0;
    for (const PartShape& shape : desc_.shapes) {
        indices = std::max(indices, shape.indices.index_count);
    }
    return indices / 3.0;
}

bool CulledPart::needs_stable_sort() const {
    return (is_transparent() && order_of(desc_.material, true) != DrawOrder::in_layers) ||
           shapes_->bin_slots() > shared_bin_slots;
}

bool CulledPart::is_drawn_nearest_first() const {
    constexpr std::size_t fewest = 4096;
    return !is_transparent() && count_ >= fewest && count_ <= most_with_own_lists &&
           shapes_->bin_slots() == shared_bin_slots;
}

MaterialDesc CulledPart::material_for(DebugView view) const {
    if ((view != DebugView::lod && view != DebugView::raster) || own_vertex_shader_) {
        return desc_.material;
    }
    // The hooks that place and deform the instances still need all their inputs.
    MaterialDesc plain = desc_.material;
    std::erase_if(plain.defines, changes_the_surface);
    if (is_transparent()) {
        plain.defines.emplace_back("TRANSPARENT");
    }
    plain.fragment = standard_fragment_shader;
    plain.shadow_fragment.clear();
    plain.blend = is_transparent() ? gpu::Blend::alpha : gpu::Blend::opaque;
    plain.uniforms = joined(plain.uniforms, describe({.roughness = 0.9F, .glow = 0.2F}).uniforms);
    return plain;
}

const Material& CulledPart::hardware_material(DebugView view, gpu::Primitive primitive) {
    if (const auto made = materials_.find({view, primitive}); made != materials_.end()) {
        return made->second;
    }
    MaterialDesc desc = material_for(view);
    if (view == DebugView::overdraw) {
        desc.fragment = "render/culling/views/overdraw.frag";
    }
    if (!own_vertex_shader_) {
        desc.vertex = "render/culling/listed.vert";
        desc.defines.emplace_back("ECLIPSED");
        // One multi-draw takes all bins, so to index the list, a shader needs gl_BaseInstance.
        if (device_->limits().vertex_storage_blocks > 0 &&
            device_->driver().has("GL_ARB_shader_draw_parameters")) {
            desc.defines.emplace_back("INSTANCES_IN_SSBO");
        }
    }
    if (primitive == gpu::Primitive::points) {
        desc.defines.emplace_back("POINTS");
    }
    if (streams_) {
        desc.defines.push_back(fmt::format("VERTEX_STREAMS {}", *streams_));
    }
    return materials_.try_emplace({view, primitive}, *device_, std::move(desc)).first->second;
}

std::vector<std::string> CulledPart::table_defines() const {
    if (shapes_->bin_slots() == shared_bin_slots) {
        return {};
    }
    return {fmt::format("BIN_SLOTS {}", shapes_->bin_slots())};
}

const gpu::Program& CulledPart::table_kernel(const char* file,
                                             std::vector<std::string> defines) const {
    return device_->program({{file}, joined(std::move(defines), table_defines())});
}

const gpu::Program& CulledPart::kernel(const char* file, std::vector<std::string> defines) const {
    if (streams_) {
        defines.push_back(fmt::format("VERTEX_STREAMS {}", *streams_));
    }
    return device_->program(
        {{file}, joined(std::move(defines), table_defines()), desc_.material.substitutes});
}

}  // namespace myriad::render
