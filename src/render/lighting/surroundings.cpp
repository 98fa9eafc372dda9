#include "render/lighting/surroundings.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "render/lighting/shadows.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

float luminance_of(vec3 color) {
    return glm::dot(color, vec3{0.2126F, 0.7152F, 0.0722F});
}

/// Averages blocks of pixels until the panorama is at most 4,096 wide or high.
Panorama reduced(const io::HdrImage& image) {
    const int factor = (std::max(image.size.x, image.size.y) + 4095) / 4096;
    Panorama panorama{(image.size + factor - 1) / factor};
    panorama.pixels.resize(area(panorama.size));
    auto pixel = image.pixels.begin();
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            panorama.pixels[area({y / factor, panorama.size.x}) +
                            static_cast<std::size_t>(x / factor)] +=
                vec4{glm::min(*pixel++, 1e9F), 1};
        }
    }
    for (vec4& sum : panorama.pixels) {
        sum /= sum.w;
    }
    return panorama;
}

/// The direction of a pixel, as in shaders/render/lighting/sky/panorama.glsl, and its solid angle.
vec4 ray_of(const Panorama& panorama, std::size_t index) {
    const auto width = static_cast<std::size_t>(panorama.size.x);
    const vec2 step = vec2{tau, pi} / vec2{panorama.size};
    const vec2 angles = (vec2{index % width, index / width} + 0.5F) * step - vec2{pi, 0};
    const float ring = std::sin(angles.y);
    return {std::sin(angles.x) * ring, std::cos(angles.y), -std::cos(angles.x) * ring,
            step.x * step.y * ring};
}

/// The sun is whatever is far brighter than the mean, within a few degrees of the brightest pixel.
Sun take_out_sun(Panorama& panorama) {
    std::vector<vec4>& pixels = panorama.pixels;
    double sum = 0;
    for (const vec4 pixel : pixels) {
        sum += double{luminance_of(pixel)};
    }
    const auto threshold = static_cast<float>(30 * sum / static_cast<double>(pixels.size()));
    const auto brightest = std::ranges::max_element(pixels, {}, luminance_of);
    const vec3 middle = ray_of(panorama, static_cast<std::size_t>(brightest - pixels.begin()));
    Sun sun{middle * 1e-9F, vec3{0}};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const float brightness = luminance_of(pixels[i]);
        if (brightness > threshold && glm::distance(vec3{ray_of(panorama, i)}, middle) < 0.08F) {
            const vec3 excess = pixels[i] * (1 - (threshold / brightness));
            const vec4 ray = ray_of(panorama, i);
            sun.color += excess * ray.w;
            sun.direction += vec3{ray} * luminance_of(excess) * ray.w;
            pixels[i] -= vec4{excess, 0};
        }
        pixels[i] = glm::min(pixels[i], 65'000.0F);  // the most that a 16-bit float holds
    }
    sun.direction = glm::normalize(sun.direction);
    return sun;
}

}  // namespace

std::vector<std::string> builtin_sky_names() {
    return {"day", "sunset", "overcast", "night"};
}

Surroundings builtin_sky(std::string_view name) {
    if (name == "day") {
        return {{.ground = rgb(0x6a665c), .atmosphere = Atmosphere{.brightness = 2.2F}},
                {{-0.55F, 0.65F, 0.45F}, rgb(0xfff0dc) * 3.4F}};
    }
    if (name == "sunset") {
        return {{.ground = rgb(0x4a3c38), .atmosphere = Atmosphere{2, 0.45F, 2}},
                {{-0.85F, 0.09F, -0.3F}, rgb(0xffa860) * 3.0F}};
    }
    if (name == "overcast") {
        return {{rgb(0xd4d9e2), rgb(0xb4b9c0), rgb(0x55565a)}, {.color = vec3{0}}};
    }
    if (name == "night") {
        return {{rgb(0x0a1430), rgb(0x24345c), rgb(0x0c0e16), 0.9F},
                {{-0.5F, 0.55F, 0.4F}, rgb(0xa8c0ff) * 0.5F}};
    }
    throw InputError{"there is no sky called {}; {}", name, suggest(name, builtin_sky_names())};
}

Surroundings photographed_sky(const io::HdrImage& photograph) {
    Panorama panorama = reduced(photograph);
    const Sun sun = take_out_sun(panorama);
    return {{.panorama = std::make_shared<const Panorama>(std::move(panorama))}, sun};
}

Look look_in(const Shot& shot, Look look) {
    if (shot.surroundings) {
        look.sky = shot.surroundings->sky;
        look.sun = shot.surroundings->sun;
        look.background.reset();
    } else if (!shot.has_details()) {
        look.sky.atmosphere.reset();
    }
    if (shot.backdrop != Backdrop::own) {
        look.floor.reset();
        look.background = vec3{shot.backdrop == Backdrop::plain_white ? 1 / look.exposure : 0};
        if (shot.backdrop != Backdrop::black) {
            look.bloom = 0;
            look.tone_mapping = false;
        }
    }
    if (look.cascades) {
        look.shadow_regions = cascade_regions(*look.cascades, shot.camera,
                                              static_cast<double>(shot.size.x) / shot.size.y);
    }
    if (!shot.shadows || look.sun.color == vec3{0}) {
        look.shadow_regions.clear();
    }
    return look;
}

}  // namespace myriad::render
