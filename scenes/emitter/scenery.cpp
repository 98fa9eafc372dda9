#include "scenery.hpp"

#include "myriad/math.hpp"
#include "myriad/meshes.hpp"

#include <algorithm>

namespace myriad::emitter {
namespace {

using render::append;
using render::lathe;
using render::MeshData;
using render::sharp;

MeshData firs(float clearing) {
    std::vector<vec2> outline{{0.12F, 0}, {0.12F, 0.5F}};
    for (int tier = 0; tier < 6; ++tier) {
        const auto up = static_cast<float>(tier);
        outline.insert(outline.end(), {{1.35F - (0.19F * up), 0.45F + (0.6F * up)},
                                       {0.6F - (0.12F * up), 1.2F + (0.62F * up)}});
    }
    const MeshData fir = lathe(sharp(outline), 11, rgb(0x1d4a3c));
    MeshData mesh;
    Random random{11, 0};
    for (int i = 0; i < 110; ++i) {
        const quat around = glm::angleAxis(wrap_angle(golden_angle * i), y_axis);
        const vec3 place = around * x_axis * 3.1F * std::sqrt(static_cast<float>(i) + 0.4F);
        if (place.z < 3.5F && glm::length(place) > clearing) {  // a clearing for the camera
            append(mesh, fir, place, around, vec3{random.between(0.7F, 1.35F)});
        }
    }
    return mesh;
}

MeshData hearth() {
    MeshData mesh;
    const MeshData rock = render::painted(render::builtin_mesh("rock"), vec3{0.15F});
    const MeshData log =
        lathe(sharp({{0, 0}, {0.13F, 0}, {0.11F, 0.6F}, {0.09F, 1.25F}, {0, 1.25F}}), 9,
              vec3{0.022F, 0.013F, 0.009F});
    Random random{4, 0};
    for (int i = 0; i < 15; ++i) {
        const quat around = glm::angleAxis(tau * static_cast<float>(i) / 15, y_axis);
        append(mesh, rock, around * vec3{1.35F, 0.1F, 0},
               glm::angleAxis(tau * random.unit(), random.direction()),
               vec3{random.between(0.6F, 0.8F)});
        if (i % 2 == 0) {
            append(mesh, log, around * vec3{0.98F, 0.04F, 0},
                   around * glm::angleAxis(random.between(0.9F, 1.2F), z_axis));
        }
    }
    for (int i = 0; i < 160; ++i) {  // pebbles
        const quat around = glm::angleAxis(tau * random.unit(), y_axis);
        append(mesh, rock, around * vec3{random.between(1.7F, 8), 0, 0},
               glm::angleAxis(tau * random.unit(), random.direction()),
               vec3{0.06F + (0.3F * std::pow(random.unit(), 4.0F))});
    }
    const MeshData seat =
        lathe(sharp({{0, -1.3F}, {0.3F, -1.3F}, {0.27F, 1.3F}, {0, 1.3F}}), 11, rgb(0x6a4a32));
    for (const float turns : {0.07F, 0.3F, 0.52F}) {
        const quat around = glm::angleAxis(tau * turns, y_axis);
        append(mesh, seat, around * vec3{3.3F, 0.26F, 0}, around * glm::angleAxis(pi / 2, x_axis));
    }
    append(mesh, firs(5.5F), vec3{0});
    return mesh;
}

MeshData basin() {
    const vec3 stone = rgb(0xb9b0a2);
    MeshData mesh = lathe(sharp({{5.5F, 0},
                                 {5.5F, 0.12F},
                                 {5.1F, 0.12F},
                                 {5.1F, 0.42F},
                                 {5.2F, 0.46F},
                                 {5.2F, 0.56F},
                                 {4.7F, 0.56F},
                                 {4.7F, 0}}),
                          96, stone);
    append(mesh, lathe(sharp({{4.7F, 0.02F}, {0, 0.02F}}), 96, rgb(0x0f4a66)), vec3{0});
    append(mesh,
           lathe({{0.9F, 0},
                  {0.85F, 0.3F},
                  {0.42F, 0.5F},
                  {0.3F, 0.9F},
                  {0.4F, 1.25F},
                  {1.1F, 1.45F},
                  {1.6F, 1.75F},
                  {1.68F, 1.9F},
                  {1.6F, 1.94F},
                  {1.45F, 1.88F},
                  {0.3F, 1.86F},
                  {0.16F, 2.1F},
                  {0.24F, 2.4F},
                  {0.1F, 2.7F},
                  {0, 2.7F}},
                 64, stone),
           vec3{0});
    return mesh;
}

void set_weather(render::Look& look, Weather weather) {
    switch (weather) {
    case Weather::space:
        look = {.sky = {rgb(0x04050c), rgb(0x080a18), rgb(0x10121c), 0.9F},
                .sun = {.color = vec3{0}},
                .bloom = 0.1F};
        break;
    case Weather::night:
        look = {.sky = {rgb(0x040716), rgb(0x141b36), rgb(0x07080c), 0.7F},
                .sun = {.color = vec3{0}},
                .fog = {.density = 0.02F},
                .bloom = 0.13F};
        break;
    case Weather::dusk:
        look = {.sky = {rgb(0x141f52), rgb(0xa05a5e), rgb(0x1d1a26), 0.2F,
                        render::Atmosphere{1.8F, 0.42F, 1.3F}},
                .sun = {{-0.85F, 0.09F, -0.25F}, rgb(0xffa060) * 1.6F},
                .fog = {.density = 0.012F},
                .bloom = 0.1F,
                .reflections = true};
        break;
    case Weather::day:
        look = {.sky = {.atmosphere = render::Atmosphere{.brightness = 2.2F}},
                .fog = {.density = 0.01F}};
        break;
    case Weather::winter:
        look = {.sky = {rgb(0x25407f), rgb(0x7890c4), rgb(0x6a7cab)},
                .sun = {{-0.75F, 0.42F, 0.3F}, rgb(0xfff0d8) * 3.2F},
                .fog = {.density = 0.03F}};
        break;
    }
    if (look.sun.color != vec3{0}) {
        look.shadow_regions = {{.radius = 9}, {.radius = 36}};
    }
}

}  // namespace

render::MeshRenderer ground_renderer(host::Host& host, const Settings& settings) {
    std::vector<vec2> rings;
    for (int ring = 80; ring > 0; --ring) {
        rings.emplace_back(0.3F * std::pow(1.11F, static_cast<float>(ring)), 0);
    }
    rings.emplace_back(0);
    MeshData disc = lathe(rings, 48, vec3{1});
    for (render::Vertex& vertex : disc.vertices) {
        vertex.uv = vec2{vertex.position.x, vertex.position.z} * 1.6F;
    }
    const std::string& scenery = settings.scenery.get();
    render::Surface surface{.color = rgb(0x55525a), .roughness = 0.8F};
    render::Shaders pattern;
    if (scenery == "hearth") {
        surface.color = {0.1F, 0.085F, 0.07F};
        pattern = {.surface = "scenes/emitter/shaders/firelit.glsl"};
    } else if (settings.weather == Weather::winter) {
        surface.color = rgb(0xeef2ff);
        pattern = {.surface = "lib/floors/snow.glsl"};
    } else if (scenery == "basin") {
        surface = {.color = rgb(0x8a8088), .roughness = 0.2F};
        pattern = {.surface = "lib/floors/rings.glsl"};
    }
    render::MeshRenderer renderer = host.renderer(disc, surface, pattern);
    renderer.casts_shadows = false;
    return renderer;
}

std::vector<compute::Triangle> build_scenery(host::Host& host, const Settings& settings) {
    set_weather(host.look(), settings.weather);
    const std::string& name = settings.scenery.get();
    if (name == "none") {
        return {};
    }
    MeshData mesh;
    render::Surface surface{.roughness = 0.6F};
    render::Shaders shaders;
    if (settings.scenery.is_file()) {
        mesh = render::scaled(host.mesh_data(name), 4);
        const auto lowest = static_cast<float>(model::bounds_of(mesh.vertices).min.y);
        for (render::Vertex& vertex : mesh.vertices) {
            vertex.position.y -= lowest;
        }
        surface = {.color = rgb(0xb9b0a2)};
    } else if (name == "hearth") {
        mesh = hearth();
        surface.roughness = 0.9F;
        shaders.surface = "scenes/emitter/shaders/firelit.glsl";
    } else {
        mesh = name == "basin" ? basin() : firs(0);
    }
    host.world().create(render::Position{}, host.renderer(mesh, surface, shaders));
    return mesh.triangles();
}

}  // namespace myriad::emitter
