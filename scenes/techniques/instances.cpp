#include "instances.hpp"

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "render/instance_batch.hpp"

#include <algorithm>

namespace myriad::techniques {
namespace {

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

/// Cells are nearly square, and of such grids, this one leaves the fewest cells empty.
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
      scale_{instance_scale(wall, cell_)}, data_(wall.count * vec4s_in(format)) {}

void Instances::pose(std::size_t index, float phase) {
    const vec2 place = (vec2{index % columns_, index / columns_} + 0.5F) * cell_ - extent_;

    // A spiral wave turns each instance over, and lifts it along its line of sight. It shrinks as
    // it nears, so its place and size on the screen stay the same.
    const vec2 from_eye_of_storm = place - vec2{0.9F, 0.25F};
    const float distance = glm::length(from_eye_of_storm);
    const float bearing = std::atan2(from_eye_of_storm.y, from_eye_of_storm.x);
    const float wave = (2 * bearing) + (5.5F * std::sqrt(distance)) - phase;
    const float jitter = Random{wall_.seed, static_cast<std::uint32_t>(index)}.between(-1, 1);
    const float nearness =
        1 + (0.03F * std::sin(wave) * distance / (1 + distance)) + (0.004F * jitter);

    const vec3 eye{wall_camera.eye};
    const vec3 position = eye + (vec3{place, 0} - eye) * nearness;
    const quat rotation = glm::angleAxis(bearing + 0.9F, z_axis) *
                          glm::angleAxis(wave + (0.06F * jitter), vec3{0.96F, 0.28F, 0});
    const float scale = scale_ * nearness;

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
    const float phase = wrap_angle(0.9 * time);
    parallel_for(changed, 1024, [&](std::size_t i) { pose(i, i < wall_.moving ? phase : 0); });
    return changed;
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
