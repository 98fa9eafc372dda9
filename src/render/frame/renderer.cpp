#include "render/frame/renderer.hpp"

#include "render/frame/frame_passes.hpp"
#include "render/lighting/surroundings.hpp"

#include <algorithm>

namespace myriad::render {

using gpu::Owner;

Renderer::Renderer(gpu::Device& device, gpu::Profiler& profiler)
    : frame_{device, profiler}, culled_{device} {}

void Renderer::begin(const Shot& shot) {
    const auto timed = frame_.profiler.pass("set-up", Owner::host);
    frame_.shot = shot;
    frame_.shot.shadow_crossover = frame_.compares_shadow_maps ? 0 : shot.shadow_crossover;
    ViewBlock view = view_block(shot.camera, shot.size);
    view.time = view.previous_time = static_cast<float>(shot.time);
    frame_.view.send(view);
}

void Renderer::render(const Look& look, const Recording& recording) {
    if (std::exchange(was_interrupted_, false)) {
        frame_.targets.release(Owner::host);
        temporal_.forget();
    }
    if (!std::exchange(culled_anything_, false) && recording.culled.empty() &&
        recording.shadow_casters.empty()) {
        culled_.release();
    }
    frame_.targets.begin_frame(frame_.shot.size);
    run(set_up(look, recording));
}

void Renderer::render_beside(const Look& look, const Recording& recording) {
    Targets& targets = frame_.targets;
    for (const char* const name : {"left", "right", "right antialiased", "side_by_side"}) {
        targets.declare({name, gpu::Format::rgba8}, Owner::host);
    }
    // The first picture is kept, and the second is drawn into targets of its own.
    targets.redirect("left", "picture");
    targets.redirect("picture", "right");
    targets.redirect("antialiased", "right antialiased");

    std::vector<Pass> passes = set_up(look, recording);
    for (Pass& pass : passes) {
        if (std::exchange(pass.accounting, Accounting::host) != Accounting::host) {
            pass.name = compared_pass;
        }
    }
    const auto compare = [](PassContext& pass) {
        pass.dispatch(pass.device().program({{"render/frame/compare.comp"}}), {},
                      {gpu::read("right", pass.read("picture")),
                       gpu::write("result", pass.write("side_by_side"))});
        pass.replace("picture", "side_by_side");
    };
    passes.push_back({.name = "compare",
                      .reads = {"left"},
                      .writes = {"side_by_side", "picture"},
                      .run = compare,
                      .accounting = Accounting::host});
    run(passes);
}

/// Declares the targets and fills the uniform blocks, and returns the passes that use them.
std::vector<Pass> Renderer::set_up(const Look& look, const Recording& recording) {
    const auto timed = frame_.profiler.pass("set-up", Owner::host);
    const Shot& shot = frame_.shot;
    look_ = look_in(shot, look);
    plan_ = plan_frame(look_, recording, shot, temporal_.is_paused_at(shot.time));
    if (plan_.view != PassView::picture) {
        look_.exposure = 1;
        look_.tone_mapping = plan_.view == PassView::sky || plan_.view == PassView::reflections;
    }
    temporal_.advance(shot, plan_.temporal);
    if (plan_.needs_motion()) {
        frame_.view.send(temporal_.jittered_view());
    }
    environment_ = environment_block(look_, shot.camera, look_.shadow_regions);
    frame_.environment.send(environment_);
    frame_.parameters = recording.parameters;
    frame_.needs_motion = plan_.needs_motion();
    culled_.begin(recording, shot);
    culled_anything_ =
        culled_anything_ || !recording.culled.empty() || !recording.shadow_casters.empty();

    const Surroundings surroundings{look_.sky, look_.sun};
    const bool sky_has_changed =
        prefiltered_ != surroundings || !frame_.targets.is_allocated("prefiltered_sky");
    prefiltered_ = plan_.prefiltered_sky ? std::optional{surroundings} : std::nullopt;
    const FrameInputs inputs{look_,   recording, shot,        environment_,   plan_,
                             culled_, temporal_, frame_.view, sky_has_changed};
    for (TargetDesc& target : frame_targets(inputs, frame_.device.driver())) {
        frame_.targets.declare(std::move(target), Owner::host);
    }
    frame_.targets.redirect("depths", "depth attachment");
    frame_.targets.redirect("shadow_depths", "shadow_maps");
    for (const TargetDesc& target : recording.targets) {
        frame_.targets.declare(target, Owner::scene);
    }
    return frame_passes(inputs);
}

void Renderer::run(const std::vector<Pass>& passes) {
    was_interrupted_ = true;
    for (const Pass& pass : passes) {
        std::optional<gpu::Profiler::Pass> timed;
        if (pass.accounting != Accounting::steps) {
            timed.emplace(frame_.profiler, pass.name,
                          pass.accounting == Accounting::host ? Owner::host : Owner::scene);
        }
        PassContext context{frame_, pass};
        pass.run(context);
    }
    was_interrupted_ = false;
}

void Renderer::forget_scene() {
    culled_.release();
    temporal_.forget();
    frame_.compares_shadow_maps = false;
    frame_.targets.release(Owner::scene);
}

io::Image Renderer::read_picture() {
    const gpu::Texture& picture = frame_.targets.texture("picture");
    io::Image image{picture.size()};
    picture.read_back(image.pixels);
    for (int y = 0; y < image.size.y / 2; ++y) {  // OpenGL has the bottom row first
        std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, image.size.y - 1 - y));
    }
    return image;
}

void Renderer::present(bool visible, ivec2 corner, ivec2 size) {
    Targets& targets = frame_.targets;
    frame_.framebuffer.present(
        visible && targets.is_allocated("picture") ? &targets.texture("picture") : nullptr, corner,
        size);
}

}  // namespace myriad::render
