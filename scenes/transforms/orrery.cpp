#include "orrery.hpp"

#include "myriad/math.hpp"
#include "myriad/meshes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace myriad::transforms {
namespace {

constexpr float floor_height = -46;

/// What a pose is computed from: an entity's index among those of its kind, and the time.
struct Place {
    std::uint32_t index;
    std::uint32_t count;
    Random random;
    double time;

    [[nodiscard]] double share() const { return (index + 0.5) / count; }

    /// Returns an angle that starts at `turns` and grows by `speed` radians a second.
    [[nodiscard]] float angle(double turns, double speed) const {
        return wrap_angle((turns * double{tau}) + (speed * time));
    }

    /// Entities that can't shrink spread out instead, once there are more than `usual`.
    [[nodiscard]] float spread(float usual) const {
        return std::max(std::cbrt(static_cast<float>(count) / usual), 1.0F);
    }

    /// Entities at the origin all overlap, so later ones shrink to keep the overdraw bounded.
    [[nodiscard]] float dwindle(float usual) const {
        return std::min(std::sqrt(usual / static_cast<float>(index + 1)), 1.0F);
    }
};

vec3 on_circle(float angle, float radius, float height = 0) {
    return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

/// The plane of the rings is tipped towards the default camera.
vec3 tilted(vec3 point) {
    return glm::angleAxis(0.42F, glm::normalize(vec3{1, 0, 0.4F})) * point;
}

/// Position: pearls, all alike, on strands that twist around a ring.
Pose pearl(Place at) {
    constexpr std::uint32_t strands = 4;
    const float spread = at.spread(1500);
    const float twist = at.angle((at.share() * 5) + (1.0 * (at.index % strands) / strands), 0.5);
    const float radius = 29 + (2.2F * std::cos(twist));
    const vec3 fuzz = at.random.direction() * (at.random.unit() * 2 * (spread - 1));
    return {tilted(on_circle(at.angle(at.share(), 0.1), radius, 2.2F * std::sin(twist))) * spread +
            fuzz};
}

/// Scale: crystals that can only point along the axes, and that swell and shrink.
Pose crystal(Place at) {
    const std::uint32_t size_class = at.index / 3 % 4;
    const float swell = 1 + (0.1F * std::sin(at.angle(size_class / 4.0, 1.3)));
    vec3 scale{6.0F + (3.0F * static_cast<float>(size_class))};
    scale[static_cast<int>(at.index % 3)] = (38 - (6.0F * static_cast<float>(size_class))) * swell;
    return {.scale = scale * at.dwindle(12)};
}

/// Returns cell `index` of a hexagonal grid with cells 1 apart, spiralling out from the middle.
vec3 honeycomb(std::uint32_t index) {
    if (index == 0) {
        return vec3{0};
    }
    const auto ring = static_cast<std::uint32_t>((3 + std::sqrt((12.0 * index) - 3)) / 6);
    const std::uint32_t along = index - 1 - (3 * ring * (ring - 1));
    const std::uint32_t side = along / ring;
    const float corner = (static_cast<float>(side) + 0.5F) * tau / 6;
    return on_circle(corner, static_cast<float>(ring)) +
           on_circle(corner + (tau / 3), static_cast<float>(along % ring));
}

/// Position + Scale: upright columns. Each has its middle at ground level, so only Scale has to
/// change. They are no longer than they must be, because the shadow maps draw every one whole.
Pose column(Place at) {
    constexpr float field_radius = 300;
    const float spacing =
        std::min(field_radius / std::sqrt(static_cast<float>(at.count) / 3), 12.0F);
    const vec3 foot = honeycomb(at.index) * spacing;
    const float distance = glm::length(foot);
    const float ripple = std::sin(at.angle(distance / 46, -0.9)) / (1 + (distance / 90));
    const float hills =
        (std::sin(foot.x / 31) * std::sin((foot.z / 37) + 1)) + std::sin((foot.x + foot.z) / 67);
    const float rim =
        glm::smoothstep(80.0F, 220.0F, distance) * (1 - glm::smoothstep(225.0F, 300.0F, distance));
    const float height =
        (0.5F * spacing) + 2 + (3 * ripple) + (at.random.unit() * (1.2F + (3 * rim)));
    const float width = spacing * 1.05F;
    return {.position = foot + y_axis * (floor_height + (rim * (28 + (9 * hills)))),
            .scale = {width, 2 * height, width}};
}

/// Rotation: hoops, all of one size, each turning in its own way.
Pose hoop(Place at) {
    const vec3 axis = at.random.direction();
    const quat lean = glm::angleAxis(wrap_angle(at.index * golden_angle), y_axis) *
                      glm::angleAxis(static_cast<float>(std::acos(at.share())), x_axis);
    return {.rotation = glm::angleAxis(at.angle(0, at.random.between(0.15F, 0.4F)), axis) * lean};
}

/// Position + Rotation: cubes, all of one size, tumbling in flat rings.
Pose tumbler(Place at) {
    const auto band = static_cast<float>(at.index % 3);
    const float radius = 40 + (7 * band) + at.random.between(0, 3.5F);
    const float orbit = at.angle(at.random.unit(), 35 / (radius * std::sqrt(radius)));
    const vec3 position = tilted(on_circle(orbit, radius, at.random.between(-0.4F, 0.4F)));
    const vec3 axis = at.random.direction();
    return {position * at.spread(4000), glm::angleAxis(at.angle(at.random.unit(), 1.2), axis)};
}

/// Rotation + Scale: rays of any length, in any direction.
Pose ray(Place at) {
    const auto tilt = static_cast<float>(std::acos(std::fmod(at.index * 0.754877666, 1.0)));
    const quat aim =
        glm::angleAxis(wrap_angle((at.index * golden_angle) - (0.07 * at.time)), y_axis) *
        glm::angleAxis(tilt, x_axis);
    const float length =
        at.random.between(34, 56) * (1 + (0.1F * std::sin(at.angle(at.random.unit(), 1.1))));
    return {.rotation = aim, .scale = vec3{0.9F, length, 0.9F} * at.dwindle(40)};
}

/// All three: darts that climb a spiral, face along it, and grow and fade. Some are mirror images.
Pose dart(Place at) {
    constexpr std::uint32_t arms = 2;
    const double climbed = at.random.unit() + (at.time * 0.012);
    const auto rise = static_cast<float>(climbed - std::floor(climbed));
    const float angle =
        at.angle((rise * 0.5F) + (static_cast<float>(at.index % arms) / arms) + 0.07F, 0.03);
    const vec3 scatter = at.random.direction() * (at.random.unit() * (2 + (10 * rise)));
    const vec3 position =
        on_circle(angle, 66 + (22 * rise), floor_height + 6 + (86 * rise)) + scatter;
    const quat heading =
        glm::angleAxis(angle + (pi / 2), y_axis) * glm::angleAxis(-0.22F, x_axis) *
        glm::angleAxis(-0.5F + (0.4F * std::sin(at.angle(at.random.unit(), 1.5))), z_axis);
    const float fade = std::min((6 * std::sin(pi * rise)) + 0.01F, 1.0F);
    const float size = at.random.between(1.0F, 2.4F) * fade / at.spread(5000);
    return {position, heading, vec3{at.index % 16 == 0 ? -1 : 1, 1, 1.5F} * size};
}

struct Role {
    Pose (*pose)(Place);
    Kind animated;
    const char* mesh;
};

/// Each kind's role in the orrery, in the order of all_kinds.
constexpr std::array<Role, 7> roles{{{pearl, Kind::p, "sphere"},
                                     {crystal, Kind::s, "gem"},
                                     {column, Kind::s, "column"},
                                     {hoop, Kind::r, "torus"},
                                     {tumbler, Kind::pr, "cube"},
                                     {ray, Kind::sr, "gem"},
                                     {dart, Kind::psr, "dart"}}};

const Role& role_of(Kind kind) {
    return roles.at(static_cast<std::size_t>(kind) - 1);
}

}  // namespace

Layout orrery_layout(Kind kind, std::uint32_t count, std::uint32_t seed) {
    const Role& role = role_of(kind);
    const std::uint32_t own_seed = hash(seed) + static_cast<std::uint32_t>(kind);
    return {[=, pose = role.pose](std::uint32_t index, double time) {
                return pose({index, count, Random{own_seed, index}, time});
            },
            role.animated};
}

std::uint32_t orrery_share(Kind kind, std::uint32_t total) {
    const std::uint32_t even = total / 7;
    const auto part = [&](std::uint32_t one_in) {
        return std::max(total / one_in, std::min(even, 300U));
    };
    // The shares are in the order of all_kinds. The columns (Kind::ps) get the rest.
    const std::array shares{part(60), std::min(even, 12U), 0U,      std::min(even, 7U),
                            part(14), std::min(even, 40U), part(14)};
    return kind == Kind::ps ? total - std::accumulate(shares.begin(), shares.end(), 0U)
                            : shares.at(static_cast<std::size_t>(kind) - 1);
}

render::MeshData orrery_mesh(Kind kind) {
    // Without a Scale, the only way to be large is to have a large mesh.
    return kind == Kind::r ? render::scaled(render::torus_mesh(0.007F, 96), 48)
                           : render::builtin_mesh(role_of(kind).mesh);
}

render::Look orrery_look() {
    return {.sky = {.zenith = rgb(0x16265c),
                    .horizon = rgb(0xf59a7a),
                    .ground = rgb(0x3a5c70),
                    .stars = 0.6F,
                    .atmosphere = render::Atmosphere{1.8F, 0.42F, 0.95F}},
            .sun = {.direction = {-0.85F, 0.24F, 0.3F}, .color = rgb(0xffc894) * 5.5F},
            .fog = {.density = 0.0016F, .base = floor_height, .thickness = 60},
            .floor = render::Floor{floor_height, rgb(0x10303c), "lib/floors/water.glsl", 6},
            .shadow_regions = {{{0, -5, 0}, 85}, {{0, -20, -30}, 260}},
            .bloom = 0.1F,
            .lights = {{dvec3{0}, rgb(0x58b8ff) * 5000.0F, 110, 16}}};
}

}  // namespace myriad::transforms
