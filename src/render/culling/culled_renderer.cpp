#include "render/culling/culled_renderer.hpp"

#include "core/lists.hpp"
#include "render/frame/draw_passes.hpp"
#include "render/instancing/instance_set.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

bool wants_compute(const Culling& culling) {
    return culling.raster == Raster::compute ||
           (culling.raster == Raster::automatic && culling.crossover > 0);
}

std::optional<Phase> phase_if(bool drawn, Phase phase) {
    return drawn ? std::optional{phase} : std::nullopt;
}

bool wants_batches(const PartDraw& what) {
    const Culling& culling = what.draw->culling;
    return what.draw->set->desc().source.in_batches && what.in_compute && culling.lod &&
           !culling.impostors && culling.view != DebugView::overdraw && what.part->suits_plotting();
}

bool is_caster(const PartDraw& what) {
    return what.draw->casts_shadows && what.part->desc().casts_shadows &&
           !what.part->is_transparent();
}

}  // namespace

CulledRenderer::CulledRenderer(gpu::Device& device)
    : device_{device}, cull_camera_{device, "Cull camera"},
      ids_used_{device, "IdsUsed", 1, {}, gpu::Paging::whole, gpu::Owner::host} {}

void CulledRenderer::add_parts(const CulledDraw& draw, const Shot& shot, bool only_shadows) {
    // A kernel must be able to see the whole visibility buffer as one storage block.
    const bool fits = area(shot.size) * sizeof(uvec2) <= device_.limits().storage_block_bytes;
    draw.set->clear_statistics();
    for (CulledPart& part : draw.set->culled_parts()) {
        const bool suits = part.suits_compute();
        parts_.push_back({&draw, &part, fits && suits && wants_compute(draw.culling),
                          suits ? shot.shadow_crossover : 0, only_shadows});
        part.counts.fill_with_zeros();
        part.drawn.fill_with_zeros();
        part.seen_is_known = part.seen_is_known && draw.culling.occlusion;
        if (draw.culling.occlusion && !part.seen_is_known) {
            part.seen.fill_with_zeros();
        }
    }
}

void CulledRenderer::begin(const Recording& recording, const Shot& shot) {
    parts_.clear();
    for (const std::vector<CulledDraw>* const draws :
         {&recording.culled, &recording.shadow_casters}) {
        for (const CulledDraw& draw : *draws) {
            add_parts(draw, shot, draws == &recording.shadow_casters);
        }
    }
    if (parts_.empty()) {
        return;
    }
    share_out_ids(recording.culling.id_capacity);
    for (const PartDraw& what : parts_) {
        what.part->fit_sorted(what.pages_each);
    }
    size_lists(recording.culling.list_capacity);
    const ViewBlock view =
        view_block(recording.culling.frozen.value_or(shot.camera), shot.size, shot.camera.eye);
    cull_camera_.send(
        {view.clip_from_relative, {view.half_width, view.half_height}, view.pixel_size});
}

void CulledRenderer::size_lists(std::size_t list_capacity) {
    const auto fit = [&](std::optional<WorkLists>& lists, std::size_t count) {
        if (count == 0) {
            lists.reset();
        } else if (const auto sizes = WorkLists::sizes_for(count, list_capacity, device_.limits());
                   !lists || lists->sizes != sizes) {
            lists.emplace(device_, sizes);
        }
    };
    std::size_t largest = 0;
    for (const PartDraw& what : parts_) {
        const std::size_t count = what.draw->count;
        const bool is_small = count <= CulledPart::most_with_own_lists;
        fit(what.part->own_lists, is_small ? count : 0);
        largest = std::max(largest, is_small ? 0 : count);
    }
    fit(lists_, largest);
}

void CulledRenderer::share_out_ids(std::uint32_t capacity) {
    std::size_t spare = capacity;
    std::size_t lowest_point_id = capacity;
    double triangles = 0;
    for (PartDraw& what : parts_) {
        what.in_compute = what.in_compute && what.draw->count <= spare;
        if (what.in_compute) {
            const int phases = what.draw->culling.occlusion ? 2 : 1;
            spare -= what.draw->count;
            triangles +=
                phases * static_cast<double>(what.draw->count) * what.part->most_triangles();
        }
        if (wants_batches(what) && what.draw->count <= spare) {
            spare -= what.draw->count;
            lowest_point_id -= what.draw->count;
            what.first_point_id = static_cast<std::uint32_t>(lowest_point_id);
            what.pages_each = gpu::pages_seen_together(
                joined(what.draw->bindings, what.part->desc().material.bindings));
        }
    }
    ids_ = {static_cast<std::uint32_t>(spare), triangles};
}

bool CulledRenderer::uses_compute() const {
    return std::ranges::any_of(parts_, &PartDraw::in_compute);
}

bool CulledRenderer::needs_pyramid() const {
    return std::ranges::any_of(parts_, [](const PartDraw& what) {
        return what.draw->culling.occlusion || what.draw->culling.view == DebugView::pyramid;
    });
}

std::vector<CullPass> CulledRenderer::pages_of(const PassContext& pass, const CullShared& shared,
                                               const PhaseOf& phase_of) const {
    std::vector<CullPass> pages;
    const std::size_t page_size = gpu::page_items(device_.limits());
    for (const PartDraw& what : parts_) {
        const std::optional<Phase> phase = phase_of(what);
        for (std::size_t page = 0; phase && page * page_size < what.draw->count;
             page += what.pages_in(*phase)) {
            pages.emplace_back(pass, shared, what, *phase, page);
        }
    }
    return pages;
}

void CulledRenderer::cull_and_draw(const PassContext& pass, const PhaseOf& phase_of,
                                   int shadow_region) {
    const CullShared shared{lists_, ids_used_, ids_, shadow_region};
    std::vector<CullPass> pages = pages_of(pass, shared, phase_of);
    for (CullPass& page : pages) {
        page.prepare();
        if (!page.may_wait()) {
            page.draw();
        }
    }
    for (CullPass& page : pages) {
        if (page.may_wait()) {
            page.draw();
        }
    }
    for (const PartDraw& what : parts_) {
        what.part->seen_is_known = what.part->seen_is_known || phase_of(what) == Phase::newly_seen;
    }
}

bool CulledRenderer::casts_shadows_in_compute() const {
    return std::ranges::any_of(
        parts_, [](const PartDraw& what) { return is_caster(what) && what.shadow_crossover > 0; });
}

void CulledRenderer::draw_shadows(const PassContext& pass, int region) {
    cull_and_draw(
        pass, [](const PartDraw& what) { return phase_if(is_caster(what), Phase::shadow); },
        region);
}

Pass CulledRenderer::drawing_pass(const char* name, FrameStage stage, DrawOrder order,
                                  const PhaseOf& phase_of) {
    const PhaseOf drawn = [order, phase_of](const PartDraw& what) {
        const bool belongs =
            !what.only_shadows && order_of(what.part->desc().material, true) == order;
        return belongs ? phase_of(what) : std::nullopt;
    };
    if (std::ranges::none_of(parts_, [&](auto& what) { return drawn(what).has_value(); })) {
        return {};
    }
    const auto run = [this, stage, order, drawn](PassContext& pass) {
        if (stage == FrameStage::early_draw && uses_compute()) {
            ids_used_.fill_with_zeros();
        }
        attach_for(pass, order);
        cull_and_draw(pass, drawn);
    };
    return {.name = name,
            .stage = stage,
            .reads = {"pyramid"},
            .writes = {"hdr", "depths", "Visibility", "Overdraw"},
            .run = run,
            .accounting = Accounting::steps};
}

Pass CulledRenderer::early_pass() {
    return drawing_pass("early cull and draw", FrameStage::early_draw, DrawOrder::opaque,
                        [](const PartDraw& what) {
                            return what.draw->culling.occlusion ? Phase::seen_before : Phase::all;
                        });
}

Pass CulledRenderer::late_pass() {
    return drawing_pass("late cull and draw", FrameStage::late_draw, DrawOrder::opaque,
                        [](const PartDraw& what) {
                            return phase_if(what.draw->culling.occlusion, Phase::newly_seen);
                        });
}

Pass CulledRenderer::transparent_pass(DrawOrder order) {
    return drawing_pass("transparent sets", FrameStage::transparent, order,
                        [](const PartDraw&) { return Phase::all; });
}

Pass CulledRenderer::shading_pass() {
    const auto run = [this](PassContext& pass) {
        const PhaseOf computed = [](const PartDraw& what) {
            return phase_if(what.in_compute, Phase::all);
        };
        const CullShared shared{lists_, ids_used_, ids_};
        for (CullPass& page : pages_of(pass, shared, computed)) {
            page.shade();
        }
        pass.dispatch(device_.program({{"render/culling/merge.comp"}}), {{"screen", pass.size()}});
        pass.replace("depths", "merged_depth");
    };
    return {.name = "shade",
            .stage = FrameStage::shading,
            .writes = {"merged_depth", "hdr", "depths", "Visibility"},
            .run = run};
}

Pass culled_statistics_pass(const Recording& recording) {
    const auto run = [&recording](PassContext& pass) {
        for (const CulledDraw& draw : recording.culled) {
            if (pass.is_counted()) {
                pass.device().counters().instances += draw.counted ? draw.count : 0;
                draw.set->report_statistics(pass.profiler(), draw.counted);
            }
        }
    };
    return {"count", FrameStage::overlay, {}, {}, run, Accounting::steps};
}

}  // namespace myriad::render
