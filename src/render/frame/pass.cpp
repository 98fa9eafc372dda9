#include "render/frame/pass.hpp"

#include "core/lists.hpp"
#include "gpu/commands/dispatch.hpp"
#include "render/frame/frame_state.hpp"
#include "render/instancing/instance_motion.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

bool has_arrays(const gpu::Geometry& geometry) {
    return geometry.vertices != nullptr || geometry.indices != nullptr ||
           !geometry.instances.empty();
}

bool names_resource(const gpu::Program& program, const std::string& name) {
    using gpu::Reflection;
    const Reflection& has = program.reflection();
    return std::ranges::count(has.blocks, name, &Reflection::Block::name) +
               std::ranges::count(has.samplers, name, &Reflection::Variable::name) +
               std::ranges::count(has.images, name, &Reflection::Variable::name) >
           0;
}

}  // namespace

bool Pass::reads_from(std::string_view target) const {
    return std::ranges::count(reads, target) > 0;
}

bool Pass::writes_to(std::string_view target) const {
    return std::ranges::count(writes, target) > 0;
}

Pass kernel_pass(std::string name, FrameStage stage, const char* kernel,
                 std::vector<std::string> reads, std::vector<std::string> writes,
                 std::vector<gpu::Uniform> uniforms) {
    const auto run = [kernel](PassContext& pass) {
        pass.dispatch(pass.device().program({{kernel}, pass.defines()}));
    };
    return {std::move(name),  stage, std::move(reads),   std::move(writes), run,
            Accounting::host, {},    std::move(uniforms)};
}

PassContext::PassContext(FrameState& frame, const Pass& pass) : frame_{frame}, pass_{pass} {
    const auto check = [&](const std::string& target) {
        if (!frame.targets.is_declared(target)) {
            throw InputError{"the pass {} names the target {}, which this frame lacks; add it with "
                             "Frame::add_target(), and set `history` for its previous_ form",
                             pass.name, target};
        }
    };
    std::ranges::for_each(pass.reads, check);
    std::ranges::for_each(pass.writes, check);
}

PassContext::~PassContext() {
    if (changed_view_) {
        frame_.view.bind();
    }
}

gpu::Device& PassContext::device() const {
    return frame_.device;
}

gpu::Profiler& PassContext::profiler() const {
    return frame_.profiler;
}

ivec2 PassContext::size() const {
    return frame_.shot.size;
}

void PassContext::require_declared(std::string_view target, bool writes) const {
    if (!pass_.writes_to(target) && (writes || !pass_.reads_from(target))) {
        throw InputError{"the pass {} uses the target {}; list it in the pass's `{}`", pass_.name,
                         target, writes ? "writes" : "reads"};
    }
}

const gpu::Texture& PassContext::read(std::string_view target) const {
    require_declared(target, false);
    return frame_.targets.texture(target);
}

gpu::Texture& PassContext::write(std::string_view target) const {
    require_declared(target, true);
    return frame_.targets.texture(target, true);
}

gpu::Array& PassContext::write_buffer(std::string_view target) const {
    require_declared(target, true);
    return frame_.targets.buffer(target);
}

bool PassContext::has_history(std::string_view target) const {
    require_declared(target, false);
    return frame_.targets.has_history(target);
}

void PassContext::replace(const std::string& target, std::string_view other) const {
    require_declared(target, true);
    require_declared(other, true);
    frame_.targets.redirect(target, other);
}

std::vector<gpu::Binding> PassContext::bindings_for(const gpu::Program& program,
                                                    std::vector<gpu::Binding> own) const {
    for (const std::vector<std::string>* const targets : {&pass_.writes, &pass_.reads}) {
        for (const std::string& target : *targets) {
            if (names_resource(program, target)) {
                own.push_back(frame_.targets.binding(target, targets == &pass_.writes));
                frame_.compares_shadow_maps |=
                    target == "shadow_maps" && pass_.stage != FrameStage::shadows;
            }
        }
    }
    return own;
}

std::vector<gpu::Uniform> PassContext::uniforms_for(const gpu::Program& program,
                                                    const std::vector<gpu::Uniform>& own) const {
    std::vector<gpu::Uniform> all =
        frame_.parameters ? frame_.parameters(program) : std::vector<gpu::Uniform>{};
    all.reserve(all.size() + pass_.uniforms.size() + own.size());
    return joined(joined(std::move(all), pass_.uniforms), own);
}

std::vector<std::string> PassContext::defines(bool moves, const InstanceMotion* motion) const {
    std::vector<std::string> all = pass_.defines;
    if ((moves || motion != nullptr) && frame_.needs_motion && pass_.writes_to("gbuffer")) {
        all.emplace_back("WRITES_MOTION");
        if (motion != nullptr) {
            all.emplace_back("HAS_MATRIX_MOTION");
        }
    }
    return all;
}

void PassContext::dispatch(const gpu::Program& kernel, const std::vector<gpu::Uniform>& uniforms,
                           const std::vector<gpu::Binding>& bindings) const {
    const gpu::Texture* const first =
        pass_.writes.empty() ? nullptr : frame_.targets.binding(pass_.writes[0], false).texture;
    gpu::dispatch_image(device(), kernel, first == nullptr ? size() : first->size(),
                        bindings_for(kernel, bindings), uniforms_for(kernel, uniforms));
}

void PassContext::attach(const std::vector<TargetImage>& colors,
                         const std::optional<TargetImage>& depth) const {
    const auto attachment_of = [this](const TargetImage& image) {
        return gpu::Attachment{&write(image.name), image.level, image.layer};
    };
    std::vector<gpu::Attachment> attachments(colors.size());
    std::ranges::transform(colors, attachments.begin(), attachment_of);
    frame_.framebuffer.target(attachments, depth ? attachment_of(*depth) : gpu::Attachment{});
}

void PassContext::attach_picture() const {
    if (pass_.writes_to("gbuffer")) {
        attach({"hdr", "gbuffer"}, "depths");
    } else {
        attach({"hdr"}, "depths");
    }
}

void PassContext::attach_shadow_map(int layer) const {
    frame_.framebuffer.target_shadow_map(write("shadow_maps"), layer);
}

void PassContext::clear_depth() const {
    frame_.framebuffer.clear_depth();
}

void PassContext::set_view(const ViewBlock& view) {
    ViewBlock now = view;
    now.time = now.previous_time = static_cast<float>(frame_.shot.time);
    frame_.other_view.send(now);
    changed_view_ = true;
}

void PassContext::draw(const Draw& draw) const {
    submit(draw, draw.material->variant(defines(draw.lists_motion, draw.motion)), draw.commands);
}

void PassContext::draw_shadow(const Draw& draw, const gpu::Array* commands) const {
    submit(draw, draw.material->shadow_program(device()), commands);
}

void PassContext::draw_whole_screen(const std::string& fragment_shader,
                                    const std::vector<gpu::Uniform>& uniforms,
                                    const std::vector<gpu::Binding>& bindings) const {
    const Material material{
        device(), {.vertex = "render/frame/whole_screen.vert", .fragment = fragment_shader}};
    const auto one_triangle = [this](const gpu::Program& program) {
        std::vector<gpu::Access> none;
        frame_.vertex_input.bind(program, {}, 0, none);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        --device().counters().triangles;  // it is not one of the scene's
    };
    draw(
        {.material = &material, .calls = one_triangle, .bindings = bindings, .uniforms = uniforms});
}

void PassContext::submit(const Draw& draw, const gpu::Program& program,
                         const gpu::Array* commands) const {
    if (!draw.calls && commands == nullptr) {
        throw InputError{"a draw with {} has neither commands nor calls", program.name()};
    }
    const MaterialDesc& material = draw.material->desc();
    gpu::apply({pass_.blend.value_or(material.blend),
                draw.two_sided ? gpu::Faces::both : material.faces, draw.mirrored});
    program.set(material.uniforms);
    program.set(uniforms_for(program, draw.uniforms));
    program.set({"receives_shadows", draw.receives_shadows});
    std::vector<gpu::Binding> bindings =
        bindings_for(program, joined(draw.bindings, material.bindings));
    if (draw.motion != nullptr) {
        draw.motion->add_binding(bindings);
    }

    const std::size_t pages = draw.calls || draw.multi_draw ? 1 : commands->size();
    for (std::size_t page = 0; page < pages; ++page) {
        program.set({"page_base", page * gpu::page_items(device().limits())});
        program.set({"first_moving_instance", page * gpu::page_items(device().limits())});
        std::vector<gpu::Access> accesses = gpu::bind(device(), program, bindings, page);
        if (!draw.calls || has_arrays(draw.geometry)) {
            frame_.vertex_input.bind(program, draw.geometry, page, accesses);
        }
        if (commands != nullptr) {
            accesses.push_back(commands->page(0).access(gpu::Use::command));
        }
        device().prepare(accesses);
        frame_.framebuffer.prepare_feedback(accesses);
        if (draw.calls) {
            draw.calls(program);
        } else if (commands != nullptr) {
            gpu::draw_indirect(commands->page(0), page, draw.multi_draw ? commands->size() : 1,
                               draw.primitive);
        }
    }
}

std::optional<gpu::Profiler::Pass> PassContext::step(std::string_view name) const {
    if (pass_.accounting != Accounting::steps) {
        return std::nullopt;
    }
    return std::optional<gpu::Profiler::Pass>{std::in_place, profiler(), name, gpu::Owner::scene};
}

}  // namespace myriad::render
