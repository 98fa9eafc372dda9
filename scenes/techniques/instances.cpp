#include "instances.hpp"

#include "myriad/instancing.hpp"
#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <algorithm>

namespace myriad::techniques {
namespace {

vec2 half_turn(float angle) {
    return {std::cos(angle / 2), std::sin(angle / 2)};
}

double view_height() {
    return 2 * wall_camera.half_height() * wall_camera.eye.z;
}

/// Leaves a margin, so that the instances at the edges are wholly in view.
vec2 wall_extent(const Wall& wall) {
    const dvec2 picture{wall.picture_size};
    const dvec2 margin =
        glm::min(0.4 * picture, (0.02 * picture.y) + (wall.pixels * double{wall.mesh_radius}));
    return (picture / 2.0 - margin) * view_height() / picture.y;
}

/// Of the grids whose cells are nearly square, picks the one that leaves the fewest cells empty.
std::size_t columns_for(std::size_t count, vec2 extent) {
    const double square = std::sqrt(static_cast<double>(count) * double{extent.x / extent.y});
    const auto near_square = [&](double factor) {
        return std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(square * factor)), 1,
                                       count);
    };
    std::size_t best = near_square(1);
    for (std::size_t columns = near_square(0.92); columns <= near_square(1.08); ++columns) {
        best = round_up(count, columns) < round_up(count, best) ? columns : best;
    }
    return best;
}

float instance_scale(const Wall& wall, vec2 cell) {
    return wall.pixels > 0 ? static_cast<float>(wall.pixels * view_height() / wall.picture_size.y)
                           : 0.47F * std::min(cell.x, cell.y) / wall.mesh_radius;
}

}  // namespace

Instances::Instances(const Wall& wall, Format format)
    : wall_{wall}, format_{format}, columns_{columns_for(wall.count, wall_extent(wall))},
      extent_{wall_extent(wall)},
      cell_{2.0F * extent_ / vec2{columns_, divide_rounding_up(wall.count, columns_)}},
      scale_{instance_scale(wall, cell_)}, data_(wall.count * vec4s_in(format)),
      placements_(wall.moving) {
    parallel_for(placements_.size(), 1024,
                 [&](std::size_t i) { placements_[i] = placement_of(i); });
}

/// A Möbius strip, in rows across it. Each instance is as large as keeps it clear of the next row.
Instances::Placement Instances::on_ribbon(std::size_t index) const {
    const auto across =
        static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(wall_.count) / 14)));
    const auto rows = static_cast<float>(divide_rounding_up(wall_.count, across));
    const vec2 cell{index / across, index % across};
    const float angle = tau * cell.x / rows;
    const float spacing = tau * ribbon_radius / std::max(rows, 14.0F);
    const float side = (cell.y - (0.5F * static_cast<float>(across - 1))) * spacing;
    const vec2 twist = half_turn(angle + 2.4F) * side;
    const float radius = ribbon_radius + twist.x;
    const quat lean = glm::angleAxis(0.42F, glm::normalize(vec3{1, 0, 0.5F}));
    const vec3 position =
        lean * vec3{radius * std::sin(angle), twist.y, radius * std::cos(angle)} + 2.2F * y_axis;
    return {.sight = position - vec3{wall_camera.eye},
            .roll = half_turn(0.6F),
            .wave = half_turn((3 * angle) + (1.3F * side * side)),
            .scale = 0.49F * spacing * std::min(radius / ribbon_radius, 1.0F) / wall_.mesh_radius};
}

Instances::Placement Instances::placement_of(std::size_t index) const {
    if (wall_.arrangement == Arrangement::ribbon) {
        return on_ribbon(index);
    }
    const vec2 place = (vec2{index % columns_, index / columns_} + 0.5F) * cell_ - extent_;
    const vec2 from_spiral = place - vec2{0.9F, 0.25F};
    const float distance = glm::length(from_spiral);
    const float bearing = std::atan2(from_spiral.y, from_spiral.x);
    const float jitter = Random{wall_.seed, static_cast<std::uint32_t>(index)}.between(-1, 1);
    return {.sight = vec3{place, 0} - vec3{wall_camera.eye},
            .lift = (0.03F * distance / (1 + distance)) + (0.003F * jitter),
            .roll = half_turn(bearing + 0.9F),
            .wave = half_turn((2 * bearing) + (5.5F * std::sqrt(distance)) + (0.06F * jitter)),
            .scale = scale_};
}

/// A spiral wave turns each instance over, and lifts it along its line of sight. An instance
/// shrinks as it nears the eye, so its place and size on the screen stay the same.
void Instances::pose(std::size_t index, const Placement& placement, vec2 phase) {
    const vec2 wave{glm::dot(placement.wave, phase),
                    (placement.wave.y * phase.x) - (placement.wave.x * phase.y)};
    const float nearness = 1 + (2 * wave.x * wave.y * placement.lift);
    const vec3 position = vec3{wall_camera.eye} + placement.sight * nearness;
    const quat rotation = quat{placement.roll.x, z_axis * placement.roll.y} *
                          quat{wave.x, vec3{0.96F, 0.28F, 0} * wave.y};
    const float scale = placement.scale * nearness;

    vec4* const out = &data_[index * vec4s_each()];
    if (format_ == Format::packed) {
        out[0] = {position, scale};
        out[1] = {rotation.x, rotation.y, rotation.z, rotation.w};
    } else {
        const mat4 rows{render::model_rows(position, rotation, vec3{scale})};
        std::copy_n(&rows[0], vec4s_each(), out);
    }
}

std::size_t Instances::move_to(double time) {
    const double before = std::exchange(time_, time);
    const std::size_t moved = before == time ? 0 : wall_.moving;
    const std::size_t changed = before < 0 ? size() : moved;
    const vec2 phase = half_turn(wrap_angle(0.9 * time));
    parallel_for(changed, 1024, [&](std::size_t i) {
        i < wall_.moving ? pose(i, placements_[i], phase) : pose(i, placement_of(i), {1, 0});
    });
    return changed;
}

mat3x4 Instances::matrix_of(std::size_t instance) const {
    const std::span<const vec4> own = data().subspan(instance * vec4s_each(), vec4s_each());
    if (format_ == Format::packed) {
        return render::model_rows(vec3{own[0]}, quat{own[1].w, vec3{own[1]}}, vec3{own[0].w});
    }
    return {own[0], own[1], own[2]};
}

std::vector<Batch> Instances::batches(std::size_t most, std::size_t end) const {
    end = std::min(end, size());
    std::vector<Batch> all;
    for (std::size_t first = 0; first < end; first += most) {
        all.push_back({first, std::min(most, end - first)});
    }
    return all;
}

}  // namespace myriad::techniques
