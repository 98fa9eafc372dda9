#include "render/particles/particle_surface.hpp"

#include "gpu/commands/dispatch.hpp"

namespace myriad::render {

std::vector<TargetDesc> surface_targets() {
    using gpu::Format;
    constexpr auto exact = gpu::Sampling::exact;
    return {{.name = "surface", .format = Format::r32f, .sampling = exact},
            {.name = "rough_surface", .format = Format::r32f, .sampling = exact},
            {.name = "nearest_balls", .format = Format::r32ui, .sampling = exact},
            {.name = "surface_cover", .format = Format::r32ui, .sampling = exact}};
}

Pass surface_pass(ParticleSet set, float smoothing) {
    const auto splat = [set = std::move(set)](const PassContext& pass,
                                              std::vector<std::string> defines) {
        const gpu::Program& kernel =
            pass.device().program(particle_program("surface_splat.comp", set, std::move(defines)));
        // The fewer the particles, the larger each may be.
        const double widest =
            std::clamp(std::sqrt(4e8 / static_cast<double>(set.slots + 1)), 20.0, 110.0);
        kernel.set({"widest", widest});
        gpu::dispatch(pass.device(), kernel, set.slots, pass.bindings_for(kernel, set.bindings),
                      pass.uniforms_for(kernel, set.uniforms));
    };
    const auto run = [splat, smoothing](PassContext& pass) {
        {
            const auto step = pass.step("surface depth");
            pass.write("nearest_balls").fill_with_zeros();
            pass.write("surface_cover").fill_with_zeros();
            splat(pass, {});
            splat(pass, {"COVER"});
        }
        const auto step = pass.step("surface smoothing");
        constexpr int rounds = 6;  // across and up in turn, each pair half as wide as the last
        for (int round = 0; round < rounds; ++round) {
            const bool is_across = round % 2 == 0;
            const char* const from = is_across ? "surface" : "rough_surface";
            gpu::dispatch_image(
                pass.device(),
                pass.device().program(
                    {{"render/particles/surface_smooth.comp"},
                     round == 0 ? std::vector<std::string>{"FIRST"} : std::vector<std::string>{}}),
                pass.size(),
                {gpu::read("source", pass.read(round == 0 ? "nearest_balls" : from)),
                 gpu::write("result", pass.write(is_across ? "rough_surface" : "surface"))},
                {{"along", is_across ? ivec2{1, 0} : ivec2{0, 1}},
                 {"range", smoothing},
                 {"reach", std::ldexp(smoothing, -round / 2)}});
        }
    };
    return {"surface", FrameStage::particles,
            {},        {"surface", "rough_surface", "nearest_balls", "surface_cover"},
            run,       Accounting::steps};
}

}  // namespace myriad::render
