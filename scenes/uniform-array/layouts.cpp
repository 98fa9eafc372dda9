#include "layouts.hpp"

#include "myriad/instancing.hpp"
#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace myriad::uniform_array {
namespace {

/// A trefoil knot that leans towards the camera.
vec3 knot(float angle) {
    const float radius = 15 + (6.5F * std::cos(3 * angle));
    const quat lean{0.9F, 0.43589F, 0, 0};
    return lean * vec3{radius * std::cos(2 * angle), 6.5F * std::sin(3 * angle),
                       radius * std::sin(2 * angle)};
}

mat3x4 dart_matrix(float angle, Random random, float size, double time) {
    const vec3 center = knot(angle);
    const vec3 forward = glm::normalize(knot(angle + 0.01F) - center);
    const vec3 side = glm::normalize(glm::cross(y_axis, forward));
    const quat heading = glm::quat_cast(mat3{side, glm::cross(forward, side), forward});

    // Each dart keeps its back to the outside of the stream, which twists as it goes.
    const float around = wrap_angle(random.between(0, tau) + (4 * angle) + (0.25 * time));
    const quat rotation = heading * glm::angleAxis(around, z_axis);
    const float stray = std::pow(random.unit(), 14.0F);
    const float offset =
        ((2.1F + (0.7F * std::sin(3 * angle))) * random.between(0.75F, 1)) + (4 * stray);
    return render::model_rows(center + rotation * y_axis * offset, rotation,
                              vec3{size * random.between(0.8F, 1.2F)});
}

vec3 rainbow(float turn) {
    const std::array stops{rgb(0xff4a3d), rgb(0xffa51f), rgb(0xf2d935), rgb(0x2fc48d),
                           rgb(0x1e9be8), rgb(0x5a52f0), rgb(0xe8439c)};
    const float place = turn * stops.size();
    const auto index = static_cast<std::size_t>(place);
    return glm::mix(stops.at(index % stops.size()), stops.at((index + 1) % stops.size()),
                    glm::fract(place));
}

}  // namespace

void pose_stream(std::span<mat3x4> matrices, std::uint32_t seed, double time) {
    const auto count = static_cast<double>(matrices.size());
    const auto size = static_cast<float>(std::min(120 / std::sqrt(count), 4.0));
    parallel_for(matrices.size(), 1024, [&](std::size_t i) {
        const float angle = wrap_angle((tau * static_cast<double>(i) / count) + (0.09 * time));
        matrices[i] = dart_matrix(angle, Random{seed, static_cast<std::uint32_t>(i)}, size, time);
    });
}

std::vector<vec3> draw_colors(std::size_t draws) {
    std::vector<vec3> colors(draws);
    for (std::size_t i = 0; i < draws; ++i) {
        const vec3 hue = rainbow(static_cast<float>(i) / static_cast<float>(draws));
        colors[i] = glm::mix(hue, vec3{1}, i % 2 == 0 ? 0.0F : 0.14F);
    }
    return colors;
}

void pose_classic(std::span<mat3x4> matrices) {
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        matrices[i] =
            render::model_rows({0.1F * static_cast<float>(i), 0, 0.5F}, {1, 0, 0, 0}, vec3{1});
    }
}

render::MeshData classic_triangle() {
    return {.vertices = {{.position = {-0.1F, 0.1F, 0}, .color = srgb_bytes(0x0000ff)},
                         {.position = {0.1F, 0.1F, 0}, .color = srgb_bytes(0xffffff)},
                         {.position = {0.1F, -0.1F, 0}, .color = srgb_bytes(0xff0000)}},
            .indices = {0, 1, 2},
            .two_sided = true};
}

render::Look classic_look() {
    return {.background = rgb(0x6495ed), .bloom = 0, .tone_mapping = false};
}

}  // namespace myriad::uniform_array
