#include "model/splats/splat_builder.hpp"

#include "model/colors.hpp"
#include "model/faults.hpp"
#include "model/geometry.hpp"
#include "model/limits.hpp"

namespace myriad::model {

vec4 from_smallest_three(vec3 smallest, std::uint32_t largest) {
    vec4 parts{std::sqrt(std::max(1 - glm::dot(smallest, smallest), 0.0F))};
    for (int i = 0; i < 3; ++i) {
        parts[i < static_cast<int>(largest) ? i : i + 1] = smallest[i];
    }
    return parts;
}

SplatBuilder::SplatBuilder(std::uint64_t count, std::uint32_t degree, dvec3 up) {
    constexpr std::uint32_t highest_degree = 3;
    require_at_most(max_points, count, "splats");
    if (degree > highest_degree) {
        note("its spherical harmonics above degree 3 are left out");
    }
    Splats& splats = model_.splats;
    splats.degree = std::min(degree, highest_degree);
    splats.all.reserve(count);
    splats.harmonics.reserve(count * splats.harmonics_each());
    model_.points.reserve(count);
    model_.has_colors = true;
    model_.up = up;
}

void SplatBuilder::note(std::string text) {
    add_note(model_.notes, std::move(text));
}

void SplatBuilder::add(dvec3 position, Splat splat, std::span<const vec3> harmonics) {
    splat.position = origin_.relative(position);
    if (!is_finite(splat.position)) {
        ++dropped_;
        return;
    }
    if (!is_finite(splat.scale) || !is_finite(splat.color) || std::isnan(splat.opacity) ||
        !std::isfinite(glm::length(splat.rotation))) {
        splat = {.position = splat.position, .opacity = 0};
        ++hidden_;
    }
    const glm::dquat turn = unit_quaternion(splat.rotation);
    splat.rotation = vec4{turn.x, turn.y, turn.z, turn.w};
    Splats& splats = model_.splats;
    splats.all.push_back(splat);
    for (const vec3 coefficient : harmonics.first(splats.harmonics_each())) {
        splats.harmonics.push_back(is_finite(coefficient) ? coefficient : vec3{0});
    }
    model_.points.push_back(
        {.position = splat.position,
         .color = {RawColors::to_byte(splat.color.r), RawColors::to_byte(splat.color.g),
                   RawColors::to_byte(splat.color.b), 255}});
}

Model SplatBuilder::finish() && {
    if (model_.points.empty()) {
        fail_as_damaged("it has no splat with a finite position");
    }
    if (dropped_ > 0) {
        note(fmt::format("{} splat(s) whose positions are not finite are left out",
                         format_count(dropped_)));
    }
    if (hidden_ > 0) {
        note(fmt::format("{} splat(s) whose shapes or colours are not finite are invisible",
                         format_count(hidden_)));
    }
    if (const auto warning = origin_.warning()) {
        note(*warning);
    }
    model_.origin = origin_.value();
    return std::move(model_);
}

}  // namespace myriad::model
