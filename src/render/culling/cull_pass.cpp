#include "render/culling/cull_pass.hpp"

#include "compute/elements.hpp"
#include "core/lists.hpp"
#include "render/instancing/instance_motion.hpp"
#include "render/instancing/instance_set.hpp"

#include <algorithm>
#include <bit>

namespace myriad::render {
namespace {

using gpu::read;
using gpu::write;

gpu::Items items_of(std::size_t page, std::size_t pages, std::size_t count,
                    const gpu::Limits& limits) {
    const std::size_t size = gpu::page_items(limits);
    return {page * size, std::min(count, (page + pages) * size)};
}

bool feeds(const gpu::Array& buffer, const gpu::Program& program) {
    return std::ranges::any_of(program.reflection().inputs, [&](const auto& input) {
        return std::ranges::count(buffer.layout().fields, input.name, &gpu::Field::name) > 0;
    });
}

}  // namespace

CullPass::CullPass(const PassContext& pass, const CullShared& shared, const PartDraw& what,
                   Phase phase, std::size_t page)
    : pass_{pass}, shared_{shared}, draw_{*what.draw}, part_{*what.part}, shapes_{*part_.shapes()},
      lists_{part_.own_lists ? *part_.own_lists : shared.lists.value()}, phase_{phase}, page_{page},
      items_{items_of(page, what.pages_in(phase), draw_.count, pass.device().limits())},
      // Only shading reads a list again, so all the pages of a shadow map can share one.
      sorted_{part_.sorted(phase == Phase::shadow ? 0 : page / what.pages_each)},
      first_point_id_{phase == Phase::shadow ? std::nullopt : what.first_point_id},
      turns_{divide_rounding_up(std::min(items_.end - items_.first, lists_.sizes.page),
                                lists_.sizes.capacity)},
      in_compute_{phase == Phase::shadow ? what.shadow_crossover > 0 : what.in_compute},
      lists_motion_{part_.uses_standard_shaders() && pass.defines(true) != pass.defines()},
      has_points_{draw_.culling.lod && part_.uses_standard_shaders() && !part_.desc().is_impostor &&
                  phase != Phase::shadow},
      // The late phase draws only the few that have just come into view.
      nearest_first_{part_.is_drawn_nearest_first() && phase != Phase::newly_seen &&
                     !first_point_id_},
      stable_sort_{nearest_first_ || part_.needs_stable_sort()} {
    const Culling& culling = draw_.culling;
    const MaterialDesc& material = part_.desc().material;
    float limit = culling.raster == Raster::compute ? largest_compute_triangle : culling.crossover;
    limit = phase == Phase::shadow ? what.shadow_crossover : limit;
    const bool second = phase == Phase::newly_seen;
    bindings_ = joined(joined(draw_.bindings, material.bindings),
                       joined(shapes_.bindings(), {read(sorted_), read(part_.ranges)}));
    if (draw_.motion != nullptr) {
        draw_.motion->add_binding(bindings_);
    }
    uniforms_ =
        joined(draw_.uniforms,
               {{"screen", phase == Phase::shadow ? ivec2{shadow_map_size} : pass.size()},
                {"shadow_region", shared.shadow_region},
                {"level_count", shapes_.levels.size()},
                {"bin_count", shapes_.bins.size()},
                {"first_range", ((2 * page) + (second ? 1 : 0)) * shapes_.bin_slots()},
                {"second_phase", second},
                {"first_candidate", lists_.first_candidate()},
                {"list_capacity", lists_.sizes.capacity},
                {"largest_in_compute", in_compute_ ? std::min(limit, largest_compute_triangle) : 0},
                {"shown", static_cast<int>(culling.view)},
                {"mirrored", draw_.mirrored},
                {"two_sided", material.faces == gpu::Faces::both},
                {"receives_shadows", draw_.receives_shadows && part_.desc().receives_shadows}});
}

std::vector<gpu::Binding> CullPass::bindings(const gpu::Program& kernel,
                                             std::vector<gpu::Binding> own) const {
    return pass_.bindings_for(kernel, joined(std::move(own), bindings_));
}

std::vector<gpu::Uniform> CullPass::uniforms(const gpu::Program& kernel,
                                             const std::vector<gpu::Uniform>& own) const {
    return pass_.uniforms_for(kernel, joined(uniforms_, own));
}

void CullPass::dispatch_indirect(const gpu::Program& kernel, std::size_t command,
                                 std::vector<gpu::Binding> own_bindings,
                                 const std::vector<gpu::Uniform>& own_uniforms) const {
    gpu::dispatch_indirect(pass_.device(), kernel, lists_.dispatches, command,
                           bindings(kernel, std::move(own_bindings)),
                           uniforms(kernel, own_uniforms), page_);
}

void CullPass::prepare() {
    if (first_point_id_) {
        cull_in_batches();
    } else {
        const auto timed = pass_.step("cull");
        cull();
    }
    const auto timed = pass_.step("sort");
    lay_out_bins();
    sort();
    list(0);
}

void CullPass::draw() {
    {
        const auto timed = pass_.step(part_.is_transparent() ? "draw blended" : "draw");
        draw_in_hardware(0);
        for (std::size_t turn = 1; turn < turns_; ++turn) {
            list(turn);
            draw_in_hardware(turn);
        }
    }
    if (in_compute_) {
        const auto timed = pass_.step("raster");
        rasterise();
    }
}

std::vector<std::string> CullPass::test_defines() const {
    // Transparent things hide nothing, so they have one phase, after the pyramid is built.
    std::vector<std::string> defines = part_.desc().material.defines;
    if (phase_ == Phase::newly_seen || (part_.is_transparent() && draw_.culling.occlusion)) {
        defines.emplace_back("OCCLUSION");
    }
    return defines;
}

std::vector<gpu::Uniform> CullPass::test_uniforms() const {
    const Culling& culling = draw_.culling;
    return {{"phase", static_cast<int>(phase_)},
            {"seen_is_known", part_.seen_is_known},
            {"frustum", culling.frustum || phase_ == Phase::shadow},
            {"nearest_first", nearest_first_},
            {"has_point_level", has_points_},
            {"shadow_map_size", shadow_map_size},
            {"most_triangles", culling.most_triangles_each},
            {"allowed_error", culling.lod ? culling.lod_pixels : 0}};
}

void CullPass::cull() {
    std::vector<std::string> defines = test_defines();
    if (stable_sort_) {
        lists_.keys.resize(items_.end - items_.first);
        lists_.order.resize(items_.end - items_.first);
        defines.emplace_back("STABLE_SORT");
    }
    const gpu::Program& kernel = part_.kernel("render/culling/cull.comp", defines);
    kernel.set(part_.desc().material.uniforms);
    gpu::dispatch(pass_.device(), kernel, items_,
                  bindings(kernel, {write(lists_.survivors), write(lists_.keys),
                                    write(lists_.order), write(part_.counts), write(part_.seen)}),
                  uniforms(kernel, test_uniforms()));
}

void CullPass::lay_out_bins() {
    const gpu::Program& kernel = part_.table_kernel(
        "render/culling/bins.comp",
        in_compute_ ? std::vector<std::string>{"WITH_COMPUTE"} : std::vector<std::string>{});
    const double triangles =
        static_cast<double>(items_.end - items_.first) * part_.most_triangles();
    std::uint32_t spare_ids = 0;
    if (in_compute_ && phase_ == Phase::shadow) {
        shared_.ids_used.fill_with_zeros();  // a shadow map keeps no ids, so each pass has them all
        spare_ids = 1U << 31U;
    } else if (in_compute_) {
        spare_ids = shared_.ids.limit_after(triangles);
    }
    const bool tests_all =
        phase_ == Phase::newly_seen || (phase_ == Phase::all && pass_.is_counted());
    gpu::dispatch(
        pass_.device(), kernel, shared_bin_slots,
        bindings(kernel, joined({write(part_.counts), write(lists_.dispatches), write(part_.ranges),
                                 write(part_.drawn), write(shared_.ids_used)},
                                draw_.set->statistics_bindings())),
        uniforms(kernel, {{"turns", turns_},
                          {"tests_all", tests_all},
                          {"counted", pass_.is_counted()},
                          {"spare_id_limit", spare_ids}}));
}

void CullPass::sort() {
    if (stable_sort_) {
        if (!lists_.radix_sort) {
            lists_.radix_sort.emplace(pass_.device());
        }
        lists_.radix_sort->run(lists_.keys, lists_.order,
                               static_cast<unsigned>(std::countr_zero(shapes_.bin_slots())) +
                                   (nearest_first_ ? 8U : 0U));
    }
    std::vector<std::string> defines;
    if (stable_sort_ || first_point_id_) {
        defines.emplace_back(stable_sort_ ? "STABLE_SORT" : "CANDIDATES");
    }
    dispatch_indirect(part_.table_kernel("render/culling/sort.comp", defines),
                      WorkLists::sort_command,
                      {read(lists_.survivors), read(lists_.order), read(lists_.candidates),
                       write(part_.counts), write(sorted_), read(lists_.dispatches)});
}

void CullPass::list(std::size_t turn) {
    const MaterialDesc& material = part_.desc().material;
    const gpu::Program& kernel =
        part_.kernel("render/culling/list.comp",
                     lists_motion_ ? joined(material.defines, pass_defines()) : material.defines);
    kernel.set(material.uniforms);
    if (lists_motion_) {
        lists_.before.resize(lists_.sizes.capacity);
    }
    dispatch_indirect(kernel, WorkLists::first_list_command + turn,
                      {write(lists_.listed), write(lists_.before), write(part_.commands)},
                      {{"turn", turn}});
}

void CullPass::draw_in_hardware(std::size_t turn) {
    const std::vector<const gpu::Array*> attributes = gather_attributes(turn);
    draw_bins(gpu::Primitive::triangles, 0, shapes_.first_point_bin(), attributes);
    if (has_points_ && !in_compute_) {
        draw_bins(gpu::Primitive::points, shapes_.first_point_bin(), shapes_.bins.size(),
                  attributes);
    }
}

/// An own vertex shader reads the set's buffers as attributes, and those advance by one element an
/// instance. So the survivors' elements are copied together, in the order of the list.
std::vector<const gpu::Array*> CullPass::gather_attributes(std::size_t turn) {
    std::vector<const gpu::Array*> attributes{&lists_.listed, &lists_.before};
    if (!part_.has_own_vertex_shader()) {
        return attributes;
    }
    const Material& material =
        part_.hardware_material(draw_.culling.view, gpu::Primitive::triangles);
    const gpu::Program& reader = phase_ == Phase::shadow ? material.shadow_program(pass_.device())
                                                         : material.variant(pass_.defines());
    for (const gpu::Array* const buffer : draw_.set->desc().source.buffers) {
        if (!feeds(*buffer, reader)) {
            continue;
        }
        const gpu::ArrayDesc copy{"Gathered", buffer->layout(), 0, gpu::Paging::whole};
        gpu::Array& gathered =
            part_.gathered.try_emplace(buffer, pass_.device(), copy).first->second;
        gathered.resize(std::min(draw_.count, lists_.sizes.capacity));
        dispatch_indirect(
            part_.table_kernel("render/culling/gather.comp", compute::element_defines(*buffer)),
            WorkLists::first_list_command + turn, {read("Elements", *buffer), write(gathered)},
            {{"turn", turn}});
        attributes.push_back(&gathered);
    }
    return attributes;
}

void CullPass::draw_bins(gpu::Primitive primitive, std::size_t first, std::size_t end,
                         const std::vector<const gpu::Array*>& attributes) {
    const auto multi_draw = [&](const gpu::Program& /*program*/) {
        gpu::draw_indirect(part_.commands.page(0), first, end - first, primitive);
    };
    const Draw bins{.material = &part_.hardware_material(draw_.culling.view, primitive),
                    .geometry = {&shapes_.vertices, &shapes_.indices, attributes},
                    .commands = &part_.commands,
                    .calls = multi_draw,
                    .mirrored = draw_.mirrored,
                    .receives_shadows = draw_.receives_shadows && part_.desc().receives_shadows,
                    .bindings = joined({read(lists_.listed), read(lists_.before)}, bindings_),
                    .uniforms = uniforms_,
                    .lists_motion = lists_motion_};
    if (phase_ == Phase::shadow) {
        pass_.draw_shadow(bins, bins.commands);
    } else {
        pass_.draw(bins);
    }
}

/// With 64-bit atomics, one maximum settles depth and id together. Without, a first pass finds the
/// depths, and a second draws everything again to write the ids of what has them.
void CullPass::write_visibility(const VisibilityPass& run) const {
    const gpu::Driver& driver = pass_.device().driver();
    if (driver.has("GL_ARB_gpu_shader_int64") && driver.has("GL_NV_shader_atomic_int64")) {
        run({"WIDE_ATOMICS"}, false);
    } else {
        run({}, false);
        run({}, true);
    }
}

void CullPass::rasterise() {
    const MaterialDesc material = part_.material_for(draw_.culling.view);
    const auto run = [&](std::vector<std::string> defines, bool depths_are_final) {
        const gpu::Program& kernel = part_.kernel("render/culling/raster.comp",
                                                  joined(std::move(defines), material.defines));
        kernel.set(material.uniforms);
        dispatch_indirect(kernel, WorkLists::raster_command, {},
                          {{"depths_are_final", depths_are_final}});
    };
    if (phase_ == Phase::shadow) {
        run({"DEPTH_ONLY"}, false);
        return;
    }
    write_visibility(run);
    if (draw_.culling.view == DebugView::overdraw) {
        run({"OVERDRAW"}, false);
    }
}

std::vector<std::string> CullPass::pass_defines() const {
    return pass_.defines(true, draw_.motion);
}

void CullPass::shade() {
    const Culling& culling = draw_.culling;
    const MaterialDesc material = part_.material_for(culling.view);
    const gpu::Program& kernel =
        part_.kernel("render/culling/shade.comp", joined(material.defines, pass_defines()));
    kernel.set(material.uniforms);
    const int phases = culling.occlusion && !culling.frozen ? 2 : 1;
    gpu::dispatch_image(
        pass_.device(), kernel, pass_.size(),
        bindings(kernel, {read(pass_.write_buffer("Visibility"))}),
        uniforms(kernel, {{"phases", phases},
                          {"page_base", items_.first},
                          {"first_point_id", first_point_id_.value_or(0)},
                          {"plotted_count", first_point_id_ ? items_.end - items_.first : 0}}),
        page_);
}

}  // namespace myriad::render
