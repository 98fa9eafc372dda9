#include "compat/canvas.hpp"

#include "host/scene/frame.hpp"
#include "render/frame/draw_passes.hpp"
#include "render/particles/particle_renderer.hpp"

namespace myriad::render {

void Canvas::add_light() {
    if (std::exchange(light_waits_, false)) {
        const auto timed = pass_.profiler().pass("add light", gpu::Owner::host);
        add_light_pass().run(pass_);
    }
}

gpu::Texture& Canvas::color() {
    add_light();
    return pass_.write("hdr");
}

void Canvas::draw(const Draw& draw) {
    const bool additive = draw.material->desc().blend == gpu::Blend::additive;
    if (!additive) {
        add_light();
    }
    pass_.attach({additive ? "light" : "hdr"}, "depths");
    pass_.draw(draw);
    light_waits_ = additive;
}

void Canvas::run(const Pass& pass) {
    add_light();
    const auto timed = pass_.step(pass.name);
    pass.run(pass_);
    light_waits_ = pass.writes_to("light");
}

Paint ParticleRenderer::draw(gpu::Profiler& profiler, ParticleSet set, ParticleStyle style) {
    return [all = passes(profiler, std::move(set), style)](Canvas& canvas) {
        for (const Pass& pass : all) {
            canvas.run(pass);
        }
    };
}

}  // namespace myriad::render

/// A paint doesn't say what it will use, so its pass declares all that a Canvas can reach.
void myriad::host::Frame::paint(render::Paint paint) {
    const auto run = [work = std::move(paint)](render::PassContext& pass) {
        render::Canvas canvas{pass};
        work(canvas);
    };
    add_pass({.name = "paint",
              .stage = render::FrameStage::particles,
              .reads = {"shadow_depths", "shadow_maps"},
              .writes = {"hdr", "depths", "light"},
              .run = run,
              .accounting = render::Accounting::steps});
}
