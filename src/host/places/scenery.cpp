#include "host/places/scenery.hpp"

#include "core/random.hpp"
#include "render/geometry/builtin_meshes.hpp"
#include "render/geometry/mesh_building.hpp"

#include <algorithm>

namespace myriad::host {
namespace {

using render::append;
using render::lathe;
using render::MeshData;
using render::painted;
using render::sharp;

/// `turns` go round from the side where the camera is.
quat bearing(float turns) {
    return glm::angleAxis(tau * turns, y_axis);
}

/// Ridged fractal noise, from 0 to about 1: the folds of value noise make sharp crests.
float ridges(vec2 at) {
    float sum = 0;
    float strength = 0.55F;
    for (std::uint32_t octave = 0; octave < 6; ++octave) {
        const auto corner = [&](int x, int y) {
            const uvec2 cell{ivec2{glm::floor(at)} + ivec2{x, y}};
            return Random{octave, cell.x + (7919 * cell.y)}.between(-1, 1);
        };
        const vec2 blend = glm::smoothstep(0.0F, 1.0F, glm::fract(at));
        const float value = glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                                     glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
        const float crest = (1 - std::abs(value)) * (1 - std::abs(value));
        sum += strength * crest;
        strength *= 0.42F + (0.2F * crest);
        at = glm::mat2{1.6F, 1.2F, -1.2F, 1.6F} * at;
    }
    return sum;
}

/// A ring of far land. `height_of` turns ridges() into a height, and `color_of` takes a height and
/// the upward part of the normal.
Scenery far_land(float (*height_of)(float), vec3 (*color_of)(float height, float level)) {
    constexpr int rings = 36;
    std::vector<vec2> outline;
    for (int ring = rings; ring >= 0; --ring) {
        outline.emplace_back(22 * std::pow(1.036F, static_cast<float>(ring)), 0);
    }
    MeshData land = lathe(outline, 480, vec3{1});
    for (render::Vertex& vertex : land.vertices) {
        const vec2 at{vertex.position.x, vertex.position.z};
        const float rise = glm::smoothstep(22.0F, 52.0F, glm::length(at)) *
                           (1 - glm::smoothstep(68.0F, 79.0F, glm::length(at)));
        vertex.position.y = height_of(ridges(at / 19.0F + 40.0F) * rise) - 0.3F;
    }
    land = with_smooth_normals(std::move(land));
    for (render::Vertex& vertex : land.vertices) {
        vertex.color = srgb_bytes(color_of(vertex.position.y, vertex.normal.y));
        const vec3 at = vertex.position;
        vertex.uv = {1.1F * (at.x + (0.7F * at.z)), (1.2F * at.y) + (0.25F * (at.z - at.x))};
    }
    return {std::move(land), {.roughness = 1}, "lib/floors/crags.glsl", false};
}

Scenery mountains() {
    return far_land(
        [](float ridge) { return 7.5F * ridge * std::sqrt(ridge); },
        [](float height, float level) {
            const vec3 low = glm::mix(rgb(0x24402c), rgb(0x6a6068),
                                      glm::smoothstep(0.8F, 3.0F, height + (4 * (1 - level))));
            return glm::mix(low, rgb(0xf4f4fa), glm::smoothstep(6.6F, 7.2F, height + (3 * level)));
        });
}

Scenery mesas() {
    return far_land(
        [](float ridge) {
            return (1.2F * ridge) + (2.4F * glm::smoothstep(0.56F, 0.62F, ridge)) +
                   (1.2F * glm::smoothstep(0.76F, 0.8F, ridge));
        },
        [](float height, float level) {
            const vec3 cliff =
                glm::mix(rgb(0x9c4a2c), rgb(0xc8845a), 0.5F + (0.5F * std::sin(7 * height)));
            return glm::mix(cliff, rgb(0xd09c64), glm::smoothstep(0.85F, 0.98F, level));
        });
}

/// Round steps, from the floor up to the subject's foot.
Scenery terrace(float radius, float roughness) {
    std::vector<vec2> outline;
    for (const float step : {3.0F, 2.0F, 1.0F, 0.0F}) {
        const float edge = radius + (0.09F * step);
        outline.insert(outline.end(), {{edge, -(step + 1) * 0.3F * terrace_height},
                                       {edge, -step * 0.3F * terrace_height}});
    }
    outline.emplace_back(0);
    MeshData mesh = lathe(sharp(outline), 96, rgb(0xcfc0ac));
    for (render::Vertex& vertex : mesh.vertices) {
        vertex.uv = vec2{vertex.position.x, vertex.position.z} / 0.09F;
    }
    return {std::move(mesh), {.roughness = roughness}, "lib/floors/rings.glsl", false};
}

/// Strews rocks between two distances from the middle. Few are large.
void strew_rocks(MeshData& mesh, std::uint32_t count, vec2 distances, float floor, float largest,
                 vec3 color) {
    const MeshData rock = render::builtin_mesh("rock");
    for (std::uint32_t i = 0; i < count; ++i) {
        Random random{3, i};
        const vec3 place =
            bearing(random.unit()) * vec3{0, floor, random.between(distances.x, distances.y)};
        const float size = largest * (0.12F + std::pow(random.unit(), 5.0F));
        const quat turn = bearing(random.unit());
        append(mesh, painted(rock, color * random.between(0.6F, 1)), place, turn,
               size * vec3{1.2F, 0.7F, 1});
    }
}

/// A fluted shaft on a base, and if it is whole, under a capital.
MeshData column(float height, bool is_whole) {
    const vec3 marble = rgb(0xe6dccb);
    MeshData mesh = lathe(
        {{0.072F, 0}, {0.07F, 0.35F * height}, {is_whole ? 0.056F : 0.068F, height}}, 32, marble);
    for (std::size_t i = 0; i < mesh.vertices.size(); i += 2) {
        mesh.vertices[i].position *= vec3{0.9F, 1, 0.9F};
        mesh.vertices[i].color = srgb_bytes(0.7F * marble);
    }
    const MeshData block = painted(render::builtin_mesh("cube"), marble);
    append(mesh, block, y_axis * 0.015F, bearing(0), {0.2F, 0.03F, 0.2F});
    append(mesh, lathe({{0.085F, 0.03F}, {0.095F, 0.045F}, {0.07F, 0.07F}}, 20, marble), vec3{0});
    if (is_whole) {
        append(mesh, lathe({{0.055F, -0.06F}, {0.09F, -0.02F}, {0.09F, 0}}, 20, marble),
               y_axis * height);
        append(mesh, block, y_axis * (height + 0.015F), bearing(0), {0.19F, 0.03F, 0.19F});
    } else {
        append(mesh, painted(render::builtin_mesh("rock"), marble), y_axis * height,
               bearing(height), {0.15F, 0.07F, 0.15F});
    }
    return mesh;
}

/// A ring of columns. Those behind the subject still carry their beams, and the rest are broken
/// off.
Scenery ruin() {
    constexpr int places = 22;
    constexpr float radius = 1.42F;
    constexpr float height = 1.35F;
    const auto is_whole = [](int place) { return place >= 6 && place <= 16 && place != 13; };
    const MeshData beam = painted(render::builtin_mesh("cube"), rgb(0xd9cdb8));
    MeshData mesh;
    for (int place = 2; place < places - 1; ++place) {
        const float turns = static_cast<float>(place) / places;
        const float stump = (0.1F + (0.9F * std::pow(std::sin(pi * turns), 4.0F))) *
                            Random{5, static_cast<std::uint32_t>(place)}.between(0.6F, 1);
        append(mesh, column(is_whole(place) ? height : stump, is_whole(place)),
               bearing(turns) * z_axis * radius, bearing(turns));
        if (is_whole(place) && is_whole(place + 1)) {
            const quat between = bearing(turns + (0.5F / places));
            append(mesh, beam, between * vec3{0, height + 0.08F, 0.99F * radius}, between,
                   {0.41F, 0.1F, 0.15F});
            append(mesh, beam, between * vec3{0, height + 0.145F, 0.99F * radius}, between,
                   {0.43F, 0.03F, 0.21F});
        }
    }
    strew_rocks(mesh, 70, {1.9F, 4.5F}, -terrace_height, 0.3F, rgb(0x6a6660));
    return {std::move(mesh)};
}

/// Hoodoos: stacks of stone that the wind has worn thin.
Scenery standing_stones() {
    const MeshData rock = render::builtin_mesh("rock");
    MeshData mesh;
    for (std::uint32_t i = 0; i < 9; ++i) {
        Random random{8, i};
        const float turns = 0.23F + (0.54F * static_cast<float>(i) / 8);
        const vec3 foot = bearing(turns) * vec3{0, 0, random.between(1.9F, 2.3F)};
        const int layers =
            3 + static_cast<int>(random.between(1, 7) * std::abs(std::cos(tau * turns * 2)));
        for (int layer = 0; layer <= layers; ++layer) {
            const auto up = static_cast<float>(layer);
            const float width = layer == layers
                                    ? 0.42F
                                    : random.between(0.85F, 1.1F) * (0.24F + (0.45F / (1 + up)));
            const vec3 color = glm::mix(rgb(0xb05c34), rgb(0xe0a878), random.unit());
            append(mesh, painted(rock, color), foot + y_axis * (0.14F * up), bearing(random.unit()),
                   {width, 0.3F, width});
        }
    }
    strew_rocks(mesh, 200, {1.0F, 2.6F}, 0, 0.17F, rgb(0xb87850));
    return {std::move(mesh)};
}

/// A ring of flowering bushes, with cypresses behind the subject.
Scenery planting() {
    const MeshData cypress = lathe({{0.012F, 0},
                                    {0.012F, 0.06F},
                                    {0.07F, 0.09F},
                                    {0.095F, 0.22F},
                                    {0.08F, 0.45F},
                                    {0.04F, 0.68F},
                                    {0, 0.8F}},
                                   9, vec3{1});
    const MeshData bush = render::sphere_mesh(8);
    const MeshData bloom = render::builtin_mesh("gem");
    const std::array colors{rgb(0xf0609c), rgb(0xffd84a), rgb(0xa880f0), rgb(0xfff4ec)};
    MeshData mesh;
    for (std::uint32_t i = 0; i < 84; ++i) {
        Random random{6, i};
        const float along = static_cast<float>(i) / 84;
        const vec3 bed = bearing(0.04F + (0.92F * along)) *
                         vec3{0, 0.03F - terrace_height, random.between(1.42F, 1.54F)};
        const float size = random.between(0.14F, 0.22F);
        append(mesh, painted(bush, rgb(0x3c7830) * random.between(0.6F, 1)), bed, bearing(along),
               vec3{size});
        for (int flower = 0; flower < 14; ++flower) {
            const vec3 out = glm::normalize(random.direction() + 0.9F * y_axis);
            append(mesh, painted(bloom, colors.at(i / 3 % colors.size())),
                   bed + out * (0.5F * size), bearing(random.unit()), {0.04F, 0.025F, 0.04F});
        }
        if (i % 4 == 0) {
            const vec3 place = bearing(0.2F + (0.63F * along)) * vec3{0, -terrace_height, 1.85F};
            append(mesh, painted(cypress, rgb(0x3c7034) * random.between(0.7F, 1.1F)), place,
                   bearing(along), vec3{random.between(1, 1.3F)});
        }
    }
    return {std::move(mesh)};
}

}  // namespace

std::vector<Scenery> scenery_of(PlaceKind kind) {
    switch (kind) {
    case PlaceKind::temple:
        return {ruin(), terrace(1.56F, 0.22F), mountains()};
    case PlaceKind::desert:
        return {standing_stones(), mesas()};
    case PlaceKind::garden:
        return {planting(), terrace(1.05F, 0.8F), mountains()};
    default:
        return {mountains()};
    }
}

}  // namespace myriad::host
