#include "showroom.hpp"

#include "myriad/meshes.hpp"
#include "swatches.hpp"

#include <fmt/core.h>

namespace myriad::transforms {
namespace {

struct Turntable {
    float start = 0;  // an angle

    [[nodiscard]] std::string text() const {
        return fmt::format("starts at {:.0f} degrees", glm::degrees(start));
    }
};

quat turned(float start, double time) {
    return glm::angleAxis(wrap_angle(double{start} + (0.25 * time)), y_axis);
}

render::MeshData shape_for(const Swatch& swatch) {
    return swatch.round ? render::sphere_mesh(40)
                        : render::scaled(render::builtin_mesh("cube"), 0.8F);
}

/// Returns the mesh with its lowest point on the floor, and without materials of its own.
render::MeshData standing(render::MeshData mesh) {
    const auto height = [](const render::Vertex& vertex) { return vertex.position.y; };
    const float bottom = height(std::ranges::min(mesh.vertices, {}, height));
    for (render::Vertex& vertex : mesh.vertices) {
        vertex.position.y -= bottom;
    }
    mesh.materials.clear();
    return mesh;
}

render::Look showroom_look() {
    return {.sky = {.zenith = rgb(0x34508c),
                    .horizon = rgb(0xe8b498),
                    .ground = rgb(0x4a4246),
                    .atmosphere = render::Atmosphere{1.3F, 0.42F, 1.6F}},
            .sun = {.direction = {-0.72F, 0.5F, 0.48F}, .color = rgb(0xffe8cc) * 4.5F},
            .fog = {.density = 0.006F},
            .floor = render::Floor{0, rgb(0x9a9088), "lib/floors/rings.glsl", 0.4F},
            .bloom = 0.09F,
            .cascades = render::Cascades{8, 26, 2},
            .reflections = true};
}

}  // namespace

void fill_showroom(host::Host& host, std::uint32_t count, double moving,
                   const render::MeshData* mesh) {
    std::vector<render::MeshRenderer> renderers;
    for (const Swatch& swatch : make_swatches(host)) {
        renderers.push_back(
            host.renderer(standing(mesh != nullptr ? *mesh : shape_for(swatch)), swatch.surface));
    }
    ecs::World& world = host.world();
    for (std::uint32_t i = 0; i < count; ++i) {
        const float angle = wrap_angle(i * golden_angle);
        const vec3 place = vec3{std::sin(angle), 0, std::cos(angle)} * 0.88F *
                           std::sqrt(static_cast<float>(i) + 0.4F);
        const ecs::Entity entity =
            world.create(renderers[i % renderers.size()], render::Position{place},
                         render::Rotation{turned(angle, 0)});
        if (i < moving * count) {
            world.add(entity, Turntable{angle});
        }
    }
    host.systems().add({.name = "Turn",
                        .query = ecs::all<Turntable, render::Rotation>(),
                        .run = [](const ecs::Tick& tick) {
                            tick.world.each_parallel(
                                [&](render::Rotation& rotation, const Turntable& table) {
                                    rotation.value = turned(table.start, tick.time);
                                });
                        }});
    host.look() = showroom_look();
    host.set_default("camera.eye", dvec3{0.9, 2.7, 4.3});
    host.set_default("camera.target", dvec3{0, 0.2, -0.1});
}

}  // namespace myriad::transforms
