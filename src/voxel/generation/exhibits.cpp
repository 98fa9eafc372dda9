#include "voxel/generation/exhibits.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace myriad::voxel {
namespace {

/// A square funnel and what is heaped in it. Lengths are in 64ths of the sandbox.
struct Funnel {
    ivec3 spout;
    int radius;
    Natural wall;
    Natural load;
};

constexpr std::array<Funnel, 4> funnels{{
    {{17, 40, 17}, 12, Natural::brick, Natural::sand},
    {{47, 42, 17}, 11, Natural::slate, Natural::water},
    {{17, 34, 47}, 9, Natural::slate, Natural::water},
    {{46, 27, 46}, 8, Natural::planks, Natural::sand},
}};

/// A board that breaks a stream's fall, on a post. Lengths are in 64ths of the sandbox.
struct Shelf {
    ivec3 center;
    int radius;
};

constexpr std::array<Shelf, 4> shelves{
    {{{19, 29, 19}, 4}, {{23, 19, 23}, 6}, {{45, 31, 19}, 4}, {{19, 20, 45}, 5}}};

/// The Chebyshev distance in x and z: the larger of the two differences.
int square_distance(ivec3 a, ivec3 b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.z - b.z));
}

/// The funnel's opening reaches `throat` cells to each side of its middle.
std::optional<Natural> funnel_part(const Funnel& funnel, ivec3 at, int extent, int throat) {
    const ivec3 spout = funnel.spout * extent / 64;
    const int radius = std::max(funnel.radius * extent / 64, 2);
    const int out = square_distance(at, spout);
    const int up = at.y - spout.y;
    const int rim = radius * 3 / 2;
    if (out > radius || up < 0 || up > rim + (radius / 3)) {
        return std::nullopt;
    }
    // The wall climbs at 45 degrees and is two cells thick, so nothing slips through diagonally.
    const int inside = std::min(throat + up, radius - 1);
    if (up > rim) {  // sand is heaped above the rim
        const bool heaped = funnel.load == Natural::sand && out < inside - (2 * (up - rim - 1));
        return heaped ? std::optional{funnel.load} : std::nullopt;
    }
    if (out <= inside) {
        return funnel.load;
    }
    return out <= inside + 2 ? std::optional{funnel.wall} : std::nullopt;
}

std::optional<Natural> shelf_part(const Shelf& shelf, ivec3 at, int extent) {
    const ivec3 center = shelf.center * extent / 64;
    const int out = square_distance(at, center);
    if (at.y > center.y || out > shelf.radius * extent / 64) {
        return std::nullopt;
    }
    if (at.y >= center.y - (extent / 96)) {
        return Natural::planks;
    }
    return out <= extent / 96 ? std::optional{Natural::wood} : std::nullopt;
}

Natural basin_part(ivec3 at, int extent) {
    const int thickness = 1 + (extent / 64);
    const int from_edge = std::min({at.x, at.z, extent - 1 - at.x, extent - 1 - at.z});
    if (from_edge < thickness) {
        return at.y <= extent / 8 ? Natural::brick : Natural::none;
    }
    // Terraces step down from under the larger tank.
    const int tread = std::max(extent / 20, 1);
    const int steps = 5 - (square_distance(at, ivec3{47, 0, 17} * extent / 64) / tread);
    return at.y < thickness + (std::max(steps, 0) * tread) ? Natural::stone : Natural::none;
}

}  // namespace

Cell shapes_cell(ivec3 at) {
    const int block = at.z / 11;
    const ivec2 place{at.x - 3, (at.z % 11) - 2};
    const bool on_plinth = place.x >= 0 && place.x < 24 && place.x % 3 == 0 && place.y >= 0 &&
                           place.y < 9 && place.y % 3 == 0;
    if (at.y == 0) {
        const bool on_path = at.x < 2 || at.x > 25 || at.z % 11 == 0 || at.z % 11 == 10;
        return cube(on_path ? Natural::stone : Natural::grass);
    }
    if (!on_plinth) {
        return {};
    }
    if (at.y == 1) {
        return cube(Natural::slate);
    }
    const auto rotation = static_cast<std::uint8_t>((place.x / 3) + (8 * (place.y / 3)));
    return prisms(rotation, block == 1 ? Natural::none : Natural::brick,
                  block == 0 ? Natural::none : Natural::snow);
}

Cell sandbox_cell(ivec3 at, int extent) {
    for (const Funnel& funnel : funnels) {
        if (const std::optional<Natural> part = funnel_part(funnel, at, extent, extent / 96)) {
            return cube(*part);
        }
    }
    if (const Natural part = basin_part(at, extent); part != Natural::none) {
        return cube(part);
    }
    for (const Shelf& shelf : shelves) {
        if (const std::optional<Natural> part = shelf_part(shelf, at, extent)) {
            return cube(*part);
        }
    }
    return {};
}

Cell deluge_cell(ivec3 at, int extent) {
    if (const Natural part = basin_part(at, extent); part != Natural::none) {
        return cube(part);
    }
    for (const Funnel& funnel : funnels) {
        const int throat = funnel.radius * extent * 3 / (8 * 64);
        if (const std::optional<Natural> part = funnel_part(funnel, at, extent, throat)) {
            return cube(*part);
        }
        // A stream is half air, as one is that has been falling for a while.
        const ivec3 spout = funnel.spout * extent / 64;
        if (at.y < spout.y && square_distance(at, spout) <= throat &&
            hash(static_cast<std::uint32_t>(at.x + (extent * (at.y + (extent * at.z))))) % 2 == 0) {
            return cube(funnel.load);
        }
    }
    return {};
}

}  // namespace myriad::voxel
