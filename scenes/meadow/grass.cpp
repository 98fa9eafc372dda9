#include "grass.hpp"

#include "myriad/math.hpp"
#include "myriad/utility.hpp"

namespace myriad::meadow {
namespace {

// blades.glsl has these too.
constexpr float tile_side = 4;
constexpr int tuft_blades = 64;

/// A straight strip of height 1, which bend.glsl curves. `uv` is the side and the share of the
/// height.
render::MeshData blade_mesh(std::uint32_t segments) {
    render::MeshData mesh{.two_sided = true};
    for (std::uint32_t i = 0; i <= 2 * segments; ++i) {
        const vec2 uv{i % 2 == 0 ? -1 : 1,
                      static_cast<float>(i - (i % 2)) / static_cast<float>(2 * segments)};
        mesh.vertices.push_back({{0.02F * uv.x * (1 - (uv.y * uv.y)), uv.y, 0}, z_axis, uv});
        if (i >= 2) {
            mesh.indices.insert(mesh.indices.end(), {i - 2 + (i % 2), i - 1 - (i % 2), i});
        }
    }
    return mesh;
}

/// A stalk, and a head of petals. Their `uv.y` goes from 2 at the heart to 3 at the tips.
render::MeshData flower_mesh(std::uint32_t petals) {
    render::MeshData mesh = blade_mesh(petals > 3 ? 3 : 1);
    const auto heart = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({y_axis, y_axis, {0, 2}});
    for (std::uint32_t i = 0; i < 2 * petals; ++i) {
        const float angle = tau * (static_cast<float>(i - (i % 2)) / 2 + (i % 2 == 0 ? 0 : 0.8F)) /
                            static_cast<float>(petals);
        mesh.vertices.push_back(
            {{0.05F * std::sin(angle), 1.015F, 0.05F * std::cos(angle)}, y_axis, {0, 3}});
        if (i % 2 == 1) {
            mesh.indices.insert(mesh.indices.end(), {heart, heart + i, heart + i + 1});
        }
    }
    return mesh;
}

/// blades.glsl picks among these by a blade's height on the screen.
std::vector<render::MeshRenderer> blade_shapes(host::Host& host) {
    std::vector<render::MeshRenderer> shapes;
    for (const render::MeshData& mesh :
         {blade_mesh(5), blade_mesh(2), blade_mesh(1), flower_mesh(7), flower_mesh(3)}) {
        shapes.push_back(host.renderer(mesh, {.roughness = 0.55F},
                                       {.deform = "scenes/meadow/grass/bend.glsl",
                                        .surface = "scenes/meadow/grass/surface.glsl",
                                        .bounding_radius = 1.2F}));
        shapes.back().casts_shadows = false;
    }
    return shapes;
}

}  // namespace

Grass::Density::Density(std::uint32_t blades)
    : densest{std::clamp(0.55F * std::sqrt(static_cast<float>(blades)), 30.0F, 1000.0F)},
      // The density's integral over a wedge of the view, out to `reach`, is about 3.4 times
      // `densest` times the square of `falloff`.
      falloff{std::sqrt(static_cast<float>(blades) / (3.4F * densest))}, reach{12 * falloff} {}

Grass::Grass(host::Host& host, const host::Landscape& land)
    : land_{land}, tufts_{host.table<ivec4>("Tufts", {})},
      set_{host.device(),
           {.model = blade_shapes(host),
            .source = {.function = "scenes/meadow/grass/blades.glsl"}}} {}

void Grass::list_tiles(const render::Shot& shot, const Density& density) {
    const vec3 eye = shot.camera.eye;
    const mat3 axes = shot.camera.axes();
    const vec2 half_view = static_cast<float>(shot.camera.half_height()) * vec2{shot.size} /
                           static_cast<float>(shot.size.y);
    const vec2 margin = tile_side * glm::sqrt(1.0F + half_view * half_view);
    const auto in_view = [&](vec3 offset) {
        const vec3 seen = offset * axes;
        return glm::all(glm::lessThan(glm::abs(vec2{seen}) + half_view * seen.z, margin));
    };
    const ivec2 first = glm::floor((vec2{eye.x, eye.z} - density.reach) / tile_side);
    const int across = static_cast<int>(2 * density.reach / tile_side) + 2;
    std::vector<std::vector<ivec4>> rows(static_cast<std::size_t>(across));
    parallel_for(rows.size(), 8, [&](std::size_t row) {
        for (ivec2 tile = first + ivec2{0, row}; tile.x < first.x + across; ++tile.x) {
            const vec2 middle = (vec2{tile} + 0.5F) * tile_side;
            const vec3 offset = vec3{middle.x, land_.map().at(middle).height, middle.y} - eye;
            const float nearest = std::max(glm::length(offset) - (0.8F * tile_side), 0.0F);
            if (nearest < density.reach && in_view(offset)) {
                const float blades = tile_side * tile_side * density.densest /
                                     (1 + std::pow(nearest / density.falloff, 2.0F));
                for (int number = 0; static_cast<float>(number) < blades; number += tuft_blades) {
                    rows[row].emplace_back(tile, number, 1);
                }
            }
        }
    });
    std::vector<ivec4> tufts;
    for (const std::vector<ivec4>& row : rows) {
        tufts.insert(tufts.end(), row.begin(), row.end());
    }
    // The host sizes its work lists by the count, so that is kept steady as the camera moves.
    const bool fits = tufts.size() <= tufts_.size() && 2 * tufts.size() > tufts_.size();
    tufts.resize(fits ? tufts_.size() : tufts.size() + (tufts.size() / 16), ivec4{0});
    tufts_.assign(tufts);
}

void Grass::draw(host::Frame& frame, std::uint32_t blades, const render::Culling& culling,
                 render::InstanceInputs inputs) {
    if (blades == 0 || glm::length(frame.shot().camera.eye) > 1e7) {
        return;
    }
    const Density density{blades};
    if (const std::tuple wanted{frame.shot().camera, frame.shot().size, blades};
        std::exchange(listed_for_, wanted) != wanted) {
        list_tiles(frame.shot(), density);
    }
    inputs.bindings.push_back(gpu::read(tufts_));
    inputs.uniforms = joined(
        std::move(inputs.uniforms),
        {{"densest", density.densest}, {"falloff", density.falloff}, {"reach", density.reach}});
    inputs.count = tuft_blades * tufts_.size();
    // The blades have their own levels of detail, and no lasting numbers for occlusion culling to
    // go by.
    frame.cull({.frustum = true,
                .raster = culling.raster,
                .crossover = culling.crossover,
                .view = culling.view});
    frame.draw(set_, inputs);
    frame.cull(culling);
}

}  // namespace myriad::meadow
