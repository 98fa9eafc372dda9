#include "render/lighting/sky.hpp"

#include "core/lists.hpp"
#include "gpu/commands/dispatch.hpp"

namespace myriad::render {
namespace {

/// Gives a pass what shaders/render/lighting/sky/sky.glsl needs.
Pass with_sky(Pass pass, const Sky& sky) {
    if (sky.panorama || sky.atmosphere) {
        pass.reads.emplace_back("panorama");
        pass.defines.emplace_back(sky.panorama ? "PHOTOGRAPH" : "ATMOSPHERE");
        pass.uniforms.emplace_back("cloud_cover", sky.atmosphere.value_or(Atmosphere{}).clouds);
    }
    return pass;
}

void fill_cube(const PassContext& pass, const char* file, gpu::Texture& cube, int level,
               const std::vector<gpu::Uniform>& uniforms = {}) {
    const gpu::Program& kernel = pass.device().program({{file}, pass.defines()});
    gpu::dispatch_image(pass.device(), kernel, cube.size(level) * ivec2{1, 6},
                        pass.bindings_for(kernel, {gpu::write("cube", cube, level)}),
                        pass.uniforms_for(kernel, uniforms));
}

}  // namespace

std::vector<TargetDesc> sky_targets(const Sky& sky, const gpu::Driver& driver) {
    const bool is_smooth = !sky.panorama && !sky.atmosphere;
    const int detailed_side = driver.software ? 128 : 256;
    const ivec2 side{is_smooth ? 64 : detailed_side};
    const ivec2 size = sky.panorama ? sky.panorama->size : ivec2{256};
    constexpr int levels_below_eight = 3;  // matte surfaces need 8 x 8 texels a face
    return {{.name = "panorama",
             .size = size,
             .levels = sky.panorama ? gpu::full_mip_chain(size) : 1,
             .sampling = gpu::Sampling::tiled},
            {.name = "captured_sky",
             .size = side,
             .levels = gpu::full_mip_chain(side),
             .cube = true,
             .sampling = gpu::Sampling::trilinear},
            {.name = "prefiltered_sky",
             .size = side,
             .levels = gpu::full_mip_chain(side) - levels_below_eight,
             .cube = true,
             .sampling = gpu::Sampling::trilinear}};
}

Pass prefilter_sky_pass(const Sky& sky) {
    const auto run = [&sky](PassContext& pass) {
        if (sky.panorama) {
            pass.write("panorama").upload_floats(sky.panorama->pixels);
        } else if (sky.atmosphere) {
            pass.dispatch(
                pass.device().program({{"render/lighting/sky/atmosphere.comp"}}),
                {{"haze", sky.atmosphere->haze}, {"brightness", sky.atmosphere->brightness}});
        }
        gpu::Texture& captured = pass.write("captured_sky");
        fill_cube(pass, "render/lighting/sky/capture.comp", captured, 0);
        captured.make_mipmaps();

        // A rougher level needs more samples, and has fewer texels to pay for them.
        gpu::Texture& prefiltered = pass.write("prefiltered_sky");
        const int last = prefiltered.desc().levels - 1;
        for (int level = 0; level <= last; ++level) {
            fill_cube(pass, "render/lighting/sky/prefilter.comp", prefiltered, level,
                      {{"roughness", static_cast<double>(level) / last},
                       {"samples", std::min(6 << (2 * level), 512)}});
        }
    };
    return with_sky({"prefilter sky",
                     FrameStage::simulate,
                     {},
                     {"panorama", "captured_sky", "prefiltered_sky"},
                     run,
                     Accounting::host},
                    sky);
}

std::vector<gpu::Uniform> floor_uniforms(const Look& look, const Camera& camera) {
    return {{"has_floor", look.floor.has_value()},
            {"floor_height", look.floor ? double{look.floor->height} - camera.eye.y : 0},
            {"floor_color", look.floor ? look.floor->color : vec3{0}}};
}

Pass sky_pass(const Look& look, const Camera& camera, const FramePlan& plan) {
    Pass pass = kernel_pass(
        "sky", FrameStage::sky, "render/lighting/sky/sky.comp", {"depths"}, {"hdr"},
        joined(floor_uniforms(look, camera), {{"fog_end", look.fog.end},
                                              {"has_background", look.background.has_value()},
                                              {"background", look.background.value_or(vec3{0})}}));
    if (plan.gbuffer) {
        pass.defines.emplace_back("FLOOR_IS_LIT");
    }
    if (plan.details && look.sky.atmosphere && !look.sky.panorama) {
        pass.defines.emplace_back("CLOUDS");
    }
    return plan.lit(with_sky(std::move(pass), look.sky));
}

}  // namespace myriad::render
