#include "render/instancing/instance_set.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "render/culling/culled_part.hpp"
#include "render/culling/work_lists.hpp"
#include "render/impostors/impostors.hpp"
#include "render/instancing/instance_motion.hpp"
#include "render/instancing/model_parts.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

const gpu::Field* field_of(const gpu::Array& buffer, std::string_view name) {
    const std::vector<gpu::Field>& fields = buffer.layout().fields;
    const auto found = std::ranges::find(fields, name, &gpu::Field::name);
    return found == fields.end() ? nullptr : &*found;
}

bool holds_only_matrices(const gpu::Array& buffer) {
    return buffer.layout().stride == sizeof(mat3x4);
}

const gpu::Array* find_matrices(const InstanceSource& source) {
    const auto found = std::ranges::find_if(source.buffers, [](const gpu::Array* buffer) {
        const gpu::Field* const model = field_of(*buffer, "model");
        return model != nullptr && model->type.rows == 3 && model->type.width == 4;
    });
    return found == source.buffers.end() ? nullptr : *found;
}

}  // namespace

/// What a set needs only once it goes through the culling kernels.
struct InstanceSet::Culled {
    explicit Culled(gpu::Device& device)
        : stats{device, "CullStats"},
          instances_drawn{device, "InstancesDrawn", 1, {}, gpu::Paging::whole} {}

    std::optional<Impostors> impostors;
    std::vector<CulledPart> parts;
    gpu::LateValue<CullStats> stats;
    gpu::ArrayOf<gpu::DrawCommand> instances_drawn;  // as a command, which the profiler can add up
};

void add_buffer_source(gpu::ProgramSource& kernel, const gpu::Array& buffer) {
    kernel.substitutes[instance_hook] = "render/instancing/fields_hook.glsl";
    kernel.defines.push_back(fmt::format("ELEMENT_WORDS {}", buffer.layout().stride / 4));
    kernel.defines.push_back(fmt::format("MODEL_WORD {}", field_of(buffer, "model")->offset / 4));
    if (const gpu::Field* const shape = field_of(buffer, "shape");
        shape != nullptr && shape->type.is_whole()) {
        kernel.defines.push_back(fmt::format("SHAPE_WORD {}", shape->offset / 4));
    }
}

std::size_t InstanceSet::work_list_bytes(std::size_t count, const gpu::Limits& limits) {
    const WorkLists::Sizes sizes = WorkLists::sizes_for(count, Culling{}.list_capacity, limits);
    return (sizes.page * sizeof(std::uint32_t)) + (sizes.capacity * sizeof(WorkLists::Listed));
}

InstanceSet::InstanceSet(gpu::Device& device, InstanceSetDesc desc)
    : device_{&device}, desc_{std::move(desc)}, matrices_{find_matrices(desc_.source)},
      motion_{std::make_unique<InstanceMotion>()} {
    if (desc_.model.empty()) {
        throw InputError{"an instance set needs a model with at least one shape"};
    }
    bool needs_kernels = desc_.model.size() > 1 || !desc_.source.function.empty();
    const bool is_placed = matrices_ != nullptr || !desc_.source.function.empty();
    for (const MeshRenderer& shape : desc_.model) {
        for (const MeshPart& part : parts_of(shape)) {
            const MaterialDesc& material = part.material->desc();
            const bool own = has_own_vertex_shader(device, material);
            needs_kernels = needs_kernels || material.substitutes.contains(deform_hook) ||
                            material.substitutes.contains(instance_hook);
            suits_impostors_ = suits_impostors_ && Impostors::suit(device, material);
            if (!is_placed && !own) {
                throw InputError{"an instance set needs a `function`, or a buffer with the field "
                                 "`model` of the type gpu::matrix3x4"};
            }
            if (own && !(is_placed && material.bounding_radius)) {
                why_not_culled_ = fmt::format(
                    "{} is a vertex shader of its own, so to be culled its instances need a "
                    "`bounding_radius`, and a `function` or a field `model`",
                    material.vertex);
            }
        }
    }
    if (needs_kernels && !why_not_culled_.empty()) {
        throw InputError{"{}", why_not_culled_};
    }
    if (!needs_kernels) {
        make_plain_parts();
    }
}

void InstanceSet::make_plain_parts() {
    gpu::Device& device = *device_;
    for (const MeshPart& part : parts_of(desc_.model[0])) {
        // Reading the matrix from a storage block is faster than from attributes with a divisor.
        MaterialDesc material = part.material->desc();
        if (!has_own_vertex_shader(device, material) && holds_only_matrices(*matrices_) &&
            device.limits().vertex_storage_blocks > 0) {
            material.defines.emplace_back("INSTANCES_IN_SSBO");
        }
        const bool writes_motion = matrices_ != nullptr && can_write_motion(device, material);
        plain_.push_back({{device, std::move(material)},
                          {device, *desc_.model[0].mesh, 0, part.submesh},
                          writes_motion});
    }
}

InstanceSet::InstanceSet(InstanceSet&& other) noexcept = default;
InstanceSet& InstanceSet::operator=(InstanceSet&& other) noexcept = default;
InstanceSet::~InstanceSet() = default;

std::size_t InstanceSet::count_of(const InstanceInputs& inputs) const {
    if (!inputs.count && desc_.source.buffers.empty()) {
        throw InputError{"an instance set without buffers needs a `count` when it is drawn"};
    }
    std::size_t count = inputs.count.value_or(SIZE_MAX);
    for (const gpu::Array* const buffer : desc_.source.buffers) {
        const bool per_batch = buffer->paging() == gpu::Paging::per_batch;
        count = std::min(count, buffer->size() * (per_batch ? gpu::batch_items : 1));
    }
    for (const gpu::Array* const buffer : desc_.source.buffers) {
        if (buffer->paging() == gpu::Paging::whole && count > gpu::page_items(device_->limits())) {
            throw InputError{"{} has too many instances for a table; make it with Host::buffer()",
                             buffer->name()};
        }
    }
    return count;
}

std::vector<gpu::Binding> InstanceSet::bindings_of(const InstanceInputs& inputs) const {
    std::vector<gpu::Binding> bindings = inputs.bindings;
    for (const gpu::Array* const buffer : desc_.source.buffers) {
        bindings.push_back(gpu::read(*buffer));
    }
    if (matrices_ != nullptr) {
        bindings.push_back(
            gpu::read(holds_only_matrices(*matrices_) ? "Matrices" : "Elements", *matrices_));
    }
    return bindings;
}

Draw InstanceSet::plain_draw(std::size_t part, const InstanceInputs& inputs) const {
    if (part >= plain_.size()) {
        throw InputError{"the instance set has no plain draw number {}; a set with a function, a "
                         "deform hook or several shapes has none",
                         part};
    }
    plain_[part].list.resize(count_of(inputs));
    Draw draw = plain_[part].list.draw(plain_[part].material, desc_.source.buffers);
    draw.mirrored = desc_.mirrored;
    draw.casts_shadows = desc_.model[0].casts_shadows;
    draw.receives_shadows = desc_.model[0].receives_shadows;
    draw.bindings = bindings_of(inputs);
    draw.uniforms = inputs.uniforms;
    draw.later_part = part > 0;
    draw.motion =
        plain_[part].writes_motion ? motion_->follow(*matrices_, draw.instances) : nullptr;
    draw.has_true_motion = draw.motion != nullptr;
    draw.in_any_order = true;
    return draw;
}

void InstanceSet::record_plain(Recording& recording, const InstanceInputs& inputs, bool counted,
                               bool wait) {
    const bool has_own_shadows = record_shadows(recording, inputs, wait);
    for (std::size_t part = 0; part < plain_.size(); ++part) {
        Draw& draw = recording.draws.emplace_back(plain_draw(part, inputs));
        draw.later_part = part > 0 || !counted;
        draw.casts_shadows = draw.casts_shadows && !has_own_shadows;
    }
}

/// However the camera draws a set, its shadows go through the culling kernels, unless it has so few
/// triangles that those would take longer than drawing it.
bool InstanceSet::has_plain_shadows(std::size_t count) const {
    constexpr std::size_t fewest_triangles = 8000;
    return !plain_.empty() &&
           (!why_not_culled_.empty() ||
            count * desc_.model[0].mesh->data()->indices.size() < 3 * fewest_triangles);
}

bool InstanceSet::record_shadows(Recording& recording, const InstanceInputs& inputs, bool wait) {
    const std::size_t count = count_of(inputs);
    if (!recording.has_shadows || !desc_.model[0].casts_shadows || has_plain_shadows(count) ||
        !prepare_culling(count, true, wait)) {
        return false;
    }
    recording.shadow_casters.push_back(
        {this, count, {}, bindings_of(inputs), inputs.uniforms, desc_.mirrored});
    return true;
}

bool InstanceSet::record_culled(Recording& recording, const InstanceInputs& inputs,
                                const Culling& culling, bool wait) {
    const std::size_t count = count_of(inputs);
    if (!prepare_culling(count, culling.needs_lods() || (recording.has_shadows && wait), wait)) {
        return false;
    }
    if (recording.has_shadows) {
        static_cast<void>(
            prepare_culling(count, true, wait));  // until then, shadows take the full mesh
    }
    CulledDraw draw{this, count, culling, bindings_of(inputs), inputs.uniforms, desc_.mirrored};
    if (matrices_ != nullptr) {
        draw.motion = motion_->follow(*matrices_, count);
        draw.has_true_motion = draw.motion != nullptr;
    } else {
        draw.has_true_motion = desc_.source.follows_time || desc_.source.buffers.empty();
    }
    if (recording.has_shadows && has_plain_shadows(count)) {
        draw.casts_shadows = false;
        for (std::size_t part = 0; part < plain_.size(); ++part) {
            recording.shadow_draws.push_back(plain_draw(part, inputs));
        }
    }
    recording.culled.push_back(std::move(draw));
    return true;
}

gpu::ProgramSource InstanceSet::hook_source() const {
    gpu::ProgramSource source;
    if (!desc_.source.function.empty()) {
        source.substitutes[instance_hook] = desc_.source.function;
    } else if (!holds_only_matrices(*matrices_)) {
        add_buffer_source(source, *matrices_);
    }
    return source;
}

LightSource InstanceSet::as_lights(const Glow& glow, const InstanceInputs& inputs) const {
    if (matrices_ == nullptr && desc_.source.function.empty()) {
        throw InputError{"to be lights, instances need a `function` or a field `model`"};
    }
    LightSource lights{hook_source(), bindings_of(inputs), inputs.uniforms, glow};
    lights.kernel.files = {"render/lighting/lights/from_instances.comp"};
    const MaterialDesc& material = parts_of(desc_.model[0]).front().material->desc();
    lights.kernel.substitutes.merge(gpu::Substitutes{material.substitutes});
    lights.kernel.defines = joined(std::move(lights.kernel.defines), material.defines);
    lights.bindings = joined(std::move(lights.bindings), material.bindings);
    lights.uniforms = joined(material.uniforms, lights.uniforms);
    if (const gpu::Field* const tint =
            matrices_ == nullptr ? nullptr : field_of(*matrices_, "tint");
        tint != nullptr && tint->type.row_bytes() == sizeof(vec4)) {
        lights.kernel.defines.push_back(fmt::format("TINT_WORD {}", tint->offset / 4));
    }
    const std::size_t count = count_of(inputs);
    const std::size_t in_first_page = std::min(count, gpu::page_items(device_->limits()));
    lights.glow.most = std::min(glow.most, in_first_page);
    lights.uniforms = joined(std::move(lights.uniforms),
                             {{"in_first_page", in_first_page}, {"in_all_pages", count}});
    return lights;
}

std::optional<std::string> InstanceSet::record(Recording& recording, const InstanceInputs& inputs,
                                               bool wait) {
    Culling culling = desc_.culling.value_or(recording.culling);
    culling.view = recording.culling.view;
    culling.frozen = recording.culling.frozen;
    const bool lacks_impostors = culling.impostors && !suits_impostors_;
    culling.impostors = culling.impostors && suits_impostors_;
    if (std::exchange(has_impostors_, culling.impostors) != culling.impostors) {
        culled_.reset();  // every part's shaders change
    }
    const bool wanted = culling.does_anything() || plain_.empty();
    const bool refused = wanted && !why_not_culled_.empty();
    if (!wanted || refused || !record_culled(recording, inputs, culling, wait)) {
        record_plain(recording, inputs, true, wait);
    }
    if ((!refused && !lacks_impostors && stats().crowded_out == 0) || std::exchange(noted_, true)) {
        return std::nullopt;
    }
    if (lacks_impostors) {
        return "a model that is transparent, or has whole shaders of its own, gets no impostors";
    }
    return refused ? why_not_culled_
                   : fmt::format("too many instances are larger than a pixel, so {} of them are "
                                 "drawn as points",
                                 format_count(stats().crowded_out));
}

void InstanceSet::record_as_scenery(Recording& recording, const InstanceInputs& inputs, bool wait) {
    if (!plain_.empty()) {
        record_plain(recording, inputs, false, wait);
        return;
    }
    const Culling& frame = recording.culling;
    const Culling own{.frustum = true,
                      .raster = frame.raster,
                      .crossover = frame.crossover,
                      .view = frame.view == DebugView::raster ? frame.view : DebugView::shaded};
    if (record_culled(recording, inputs, own, true)) {
        recording.culled.back().counted = false;
    }
}

bool InstanceSet::prepare_culling(std::size_t count, bool needs_lods, bool wait) {
    if (!culled_) {
        const gpu::ProgramSource source = hook_source();
        auto culled = std::make_unique<Culled>(*device_);
        std::vector<PartDesc> parts = parts_by_material(desc_.model);
        if (has_impostors_ && !parts.empty()) {
            culled->impostors.emplace(*device_, parts);
        }
        for (PartDesc& part : parts) {
            part.material.defines = joined(part.material.defines, source.defines);
            part.material.substitutes.merge(gpu::Substitutes{source.substitutes});
            culled->parts.emplace_back(*device_, std::move(part));
        }
        culled_ = std::move(culled);
    }
    bool ready = count > 0 && !culled_->parts.empty();
    for (CulledPart& part : culled_->parts) {
        ready = part.get_ready(count, needs_lods, wait) && ready;
    }
    return ready;
}

bool InstanceSet::is_ready() const {
    return culled_ ? std::ranges::all_of(culled_->parts, &CulledPart::shapes) : !plain_.empty();
}

const CullStats& InstanceSet::stats() const {
    static constexpr CullStats none;
    return culled_ ? culled_->stats.latest() : none;
}

const CullStats& InstanceSet::fetch_stats() {
    if (culled_) {
        culled_->stats.fetch();
    }
    return stats();
}

std::span<CulledPart> InstanceSet::culled_parts() {
    return culled_->parts;
}

std::vector<gpu::Binding> InstanceSet::statistics_bindings() {
    return {gpu::write(culled_->stats.array()), gpu::write(culled_->instances_drawn)};
}

void InstanceSet::clear_statistics() {
    culled_->stats.array().fill_with_zeros();
    culled_->instances_drawn.fill_with_zeros();
}

void InstanceSet::report_statistics(gpu::Profiler& profiler, bool with_instances) {
    for (const CulledPart& part : culled_->parts) {
        profiler.count_commands(part.drawn, {.instances_drawn = false});
    }
    if (with_instances) {
        profiler.count_commands(culled_->instances_drawn);
    }
    culled_->stats.poll();
}

}  // namespace myriad::render
