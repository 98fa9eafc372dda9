#pragma once

#include "render/geometry/builtin_meshes.hpp"
#include "render/instancing/instance_batches.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {

using render::Position;
using render::Rotation;
using render::Scale;

/// Draws entities against black, from 5 away along z, with no scene around them.
class RenderTest : public GpuTest {
protected:
    explicit RenderTest(bool minimum_limits = false) : GpuTest{minimum_limits} {
        look.background = vec3{0};
    }

    render::MeshRenderer renderer_for(const render::MeshData& mesh,
                                      const render::Surface& surface = {.roughness = 1}) {
        return {.mesh = &host.mesh(mesh), .material = &host.material(render::describe(surface))};
    }

    /// Of the world's entities, and of whatever `more` records.
    io::Image picture(const std::function<void(host::Frame&)>& more = {}) {
        return picture_in(look, 0, more);
    }

    io::Image picture_in(const render::Look& lighting, double time,
                         const std::function<void(host::Frame&)>& more) {
        profiler.begin_frame();
        renderer.begin(shot);
        host::Frame frame{host, profiler, time, shot};
        frame.cull(culling);
        frame.draw(batches);
        if (more) {
            more(frame);
        }
        renderer.render(lighting, frame.recordings().front());
        profiler.end_frame();
        profiler.finish();
        last = profiler.take_reports().back().counters;
        return renderer.read_picture();
    }

    io::Image picture_of(const auto&... components) {
        world.destroy(ecs::Query{});
        world.create(components...);
        return picture();
    }

    host::SceneParams params;
    host::Host host{device, params};
    ecs::World& world = host.world();
    gpu::Profiler profiler{device};
    render::Renderer renderer{device, profiler};
    render::InstanceBatches batches{device};
    render::Look look;
    render::Culling culling;
    gpu::Counters last;  // of the last picture
    render::Shot shot{.size = {128, 128}, .post = false};
};

}  // namespace myriad::test
