#include "host/places/height_map.hpp"

#include "core/random.hpp"
#include "model/geometry.hpp"

#include <complex>

namespace myriad::host {
namespace {

std::size_t wrapped_index(ivec2 at, int side) {
    const uvec2 within = uvec2{at} % static_cast<unsigned>(side);
    return (std::size_t{within.y} * static_cast<std::size_t>(side)) + within.x;
}

/// Calls `visit` with the index and the weight of each of the four texels around a place.
void for_corners(vec2 at, int side, const auto& visit) {
    const vec2 part = glm::fract(at);
    for (const ivec2 corner : {ivec2{0, 0}, ivec2{1, 0}, ivec2{0, 1}, ivec2{1, 1}}) {
        const vec2 weights = 1.0F - glm::abs(vec2{corner} - part);
        visit(wrapped_index(ivec2{glm::floor(at)} + corner, side), weights.x * weights.y);
    }
}

template <class T>
T bilinear(const std::vector<T>& values, int side, vec2 at) {
    T sum{0};
    for_corners(at, side, [&](std::size_t index, float weight) { sum += weight * values[index]; });
    return sum;
}

ivec2 texel_of(std::size_t index, int side) {
    return {static_cast<int>(index) % side, static_cast<int>(index) / side};
}

/// A sum of waves in random directions, from `longest` texels long to `shortest`. Each fits a whole
/// number of times into the map, so the sum has no seam. Its values are mostly from -1 to 1.
std::vector<float> waves(std::uint32_t seed, float longest, float shortest) {
    constexpr int count = 20;
    constexpr std::size_t side = HeightMap::side;
    std::vector<float> sum(side * side);
    Random random{seed, 0};
    for (int wave = 0; wave < count; ++wave) {
        const float length =
            longest * std::pow(shortest / longest, static_cast<float>(wave) / (count - 1));
        const vec2 step = glm::round(vec2{std::cos(2.4F * static_cast<float>(wave)),
                                          std::sin(2.4F * static_cast<float>(wave))} *
                                     (side / length)) *
                          (tau / side);
        const float phase = tau * random.unit();
        std::array<std::complex<float>, side> along{};
        for (std::size_t x = 0; x < side; ++x) {
            along.at(x) =
                std::polar(0.45F * length / longest, phase + (step.x * static_cast<float>(x)));
        }
        for (std::size_t z = 0; z < side; ++z) {
            const std::complex<float> turn = std::polar(1.0F, step.y * static_cast<float>(z));
            for (std::size_t x = 0; x < side; ++x) {
                sum[(z * side) + x] +=
                    (along.at(x).real() * turn.real()) - (along.at(x).imag() * turn.imag());
            }
        }
    }
    return sum;
}

/// `woods` may be empty.
void fill_texels(HeightMap& map, const std::vector<float>& heights,
                 const std::vector<float>& woods) {
    constexpr int side = HeightMap::side;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const auto slope = [&](ivec2 step) {
            const ivec2 at = texel_of(i, side);
            return (heights[wrapped_index(at + step, side)] -
                    heights[wrapped_index(at - step, side)]) /
                   (2 * map.spacing);
        };
        map.texels.emplace_back(heights[i], slope({1, 0}), slope({0, 1}),
                                woods.empty() ? 0 : woods[i]);
    }
}

/// Each of `known` is a weighted sum of heights, and the sum of their weights. The gaps are filled
/// from ever coarser copies (pull-push: Gortler et al., "The Lumigraph", 1996).
std::vector<float> without_gaps(const std::vector<vec2>& known, int side) {
    std::vector<float> coarse{0};
    if (side > 1) {
        std::vector<vec2> halved(known.size() / 4, vec2{0});
        for (std::size_t i = 0; i < known.size(); ++i) {
            halved[wrapped_index(texel_of(i, side) / 2, side / 2)] += known[i];
        }
        coarse = without_gaps(halved, side / 2);
    }
    std::vector<float> heights(known.size());
    for (std::size_t i = 0; i < known.size(); ++i) {
        const float guess =
            bilinear(coarse, std::max(side / 2, 1), (vec2{texel_of(i, side)} - 0.5F) / 2.0F);
        const float trust = side == 1 ? 0 : 0.02F;
        heights[i] = (known[i].x + (trust * guess)) / (known[i].y + trust);
    }
    return heights;
}

}  // namespace

LandPoint HeightMap::at(vec2 place) const {
    const vec2 texel = (place - middle) / spacing;
    vec4 land = bilinear(texels, side, texel);
    if (const float rise =
            glm::smoothstep(1.0F, 3.0F, glm::distance(place, middle) / mountains_from);
        rise > 0) {
        const vec4 far = bilinear(texels, side, 0.23F * texel + 100.0F);
        land += rise * vec4{(7 * far.x) + 260, 1.61F * far.y, 1.61F * far.z, 0};
    }
    return {land.x, {land.y, land.z}, land.w};
}

std::optional<vec3> HeightMap::hit(vec3 start, vec3 direction) const {
    vec3 point = start;
    for (int step = 0; step < 400 && glm::distance(point, start) < 2000; ++step) {
        const float above = point.y - at({point.x, point.z}).height;
        if (above < 0.01F) {
            return point;
        }
        point += direction * std::max(0.8F * above, 0.01F * glm::distance(point, start));
    }
    return std::nullopt;
}

HeightMap rolling_hills() {
    std::vector<float> heights = waves(3, 190, 14);
    std::vector<float> woods = waves(8, 90, 9);
    const float at_origin = heights[0];
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const vec2 from_origin = vec2{(texel_of(i, HeightMap::side) + 256) % HeightMap::side - 256};
        const float clearing = std::exp(-glm::dot(from_origin, from_origin) / 350);
        woods[i] = glm::smoothstep(-0.25F, 0.35F, woods[i] + (0.3F * heights[i]) - (2 * clearing));
        heights[i] = 22 * (heights[i] - at_origin);
    }
    HeightMap map;
    fill_texels(map, heights, woods);
    return map;
}

HeightMap land_through(std::span<const vec3> places) {
    model::Bounds box;
    for (const vec3 place : places) {
        box.add(place * vec3{1, 0, 1});
    }
    const float width = std::max(1.5F * static_cast<float>(box.longest_side()), 200.0F);
    HeightMap map{.middle = {box.center().x, box.center().z}, .spacing = width / HeightMap::side};
    map.mountains_from = std::max(map.mountains_from, width / 2);
    std::vector<vec2> known(std::size_t{HeightMap::side} * HeightMap::side, vec2{0});
    for (const vec3 place : places) {
        for_corners(
            (vec2{place.x, place.z} - map.middle) / map.spacing, HeightMap::side,
            [&](std::size_t index, float weight) { known[index] += weight * vec2{place.y, 1}; });
    }
    fill_texels(map, without_gaps(known, HeightMap::side), {});
    return map;
}

}  // namespace myriad::host
