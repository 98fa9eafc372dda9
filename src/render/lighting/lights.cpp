#include "render/lighting/lights.hpp"

#include "core/lists.hpp"
#include "gpu/commands/dispatch.hpp"

#include <algorithm>
#include <bit>

namespace myriad::render {
namespace {

constexpr int light_tile_pixels = 32;
constexpr int light_slices = 128;

struct LocalLight {
    vec3 center{0};
    float range = 0;
    vec3 color{0};
    float radius = 0;
};

std::size_t lights_from_sources(const Recording& recording) {
    std::size_t sum = 0;
    for (const LightSource& source : recording.lights) {
        sum += std::min(source.glow.most, most_lights);
    }
    return sum;
}

void gather_lights(const PassContext& pass, const Look& look, const Recording& recording,
                   dvec3 eye) {
    gpu::Array& lights = pass.write_buffer("LocalLights");
    lights.fill_with_zeros();
    std::vector<LocalLight> lamps(std::min(look.lights.size(), most_lights));
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const Light& lamp = look.lights[i];
        lamps[i] = {lamp.position - eye, lamp.range, lamp.color, lamp.radius};
    }
    lights.upload(0, std::as_bytes(std::span{lamps}));

    const std::size_t wanted = std::max<std::size_t>(lights_from_sources(recording), 1);
    const std::size_t given = std::min(wanted, most_lights - lamps.size());
    std::size_t first = lamps.size();
    for (const LightSource& source : recording.lights) {
        const std::size_t count = std::min(source.glow.most, most_lights) * given / wanted;
        const gpu::Program& kernel = pass.device().program(source.kernel);
        gpu::dispatch(pass.device(), kernel, count, pass.bindings_for(kernel, source.bindings),
                      pass.uniforms_for(
                          kernel, joined(source.uniforms, {{"first_light", first},
                                                           {"light_count", count},
                                                           {"glow_color", source.glow.color},
                                                           {"glow_range", source.glow.range},
                                                           {"glow_radius", source.glow.radius}})));
        first += count;
    }
}

}  // namespace

std::size_t room_for_lights(const Look& look, const Recording& recording) {
    const std::size_t count = look.lights.size() + lights_from_sources(recording);
    return count == 0 ? 0 : std::clamp<std::size_t>(std::bit_ceil(count), 32, most_lights);
}

std::vector<TargetDesc> light_targets(std::size_t room, ivec2 picture_size) {
    const std::size_t tiles = area((picture_size + light_tile_pixels - 1) / light_tile_pixels);
    return {{.name = "LocalLights", .size = ivec2{room, 1}, .pixel_bytes = sizeof(LocalLight)},
            {.name = "LightBins",
             .size = ivec2{room / 32, light_slices + tiles},
             .pixel_bytes = sizeof(std::uint32_t)}};
}

Pass lights_pass(const Look& look, const Recording& recording, const Camera& camera) {
    const auto run = [&look, &recording, &camera](PassContext& pass) {
        gather_lights(pass, look, recording, camera.eye);
        const gpu::Array& lights = pass.write_buffer("LocalLights");
        gpu::Array& bins = pass.write_buffer("LightBins");
        gpu::dispatch(pass.device(), pass.device().program({{"render/lighting/lights/bin.comp"}}),
                      bins.size(), {gpu::read(lights), gpu::write(bins)},
                      {{"light_words", lights.size() / 32}});
    };
    return {"bin lights", FrameStage::shadows, {}, {"LocalLights", "LightBins"},
            run,          Accounting::host};
}

}  // namespace myriad::render
