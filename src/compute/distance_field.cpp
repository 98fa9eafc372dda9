#include "compute/distance_field.hpp"

#include "gpu/commands/dispatch.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::compute {
namespace {

/// Halves triangles until no edge is over six voxels, so that no invocation has much to do. It
/// works in pieces, and gives each to `bake`, so that its memory stays small.
void for_small_triangles(std::vector<Triangle> open, const auto& bake) {
    constexpr float longest_edge = 6;
    constexpr std::size_t piece = 1U << 18U;
    std::vector<Triangle> small;
    while (!open.empty()) {
        const Triangle corners = open.back();
        open.pop_back();
        const auto edge = [&](std::size_t i) {
            return glm::distance(corners.at(i), corners.at((i + 1) % 3));
        };
        const std::size_t i = std::ranges::max({0U, 1U, 2U}, {}, edge);
        if (edge(i) > longest_edge) {
            const vec3 middle = (corners.at(i) + corners.at((i + 1) % 3)) / 2.0F;
            open.push_back({corners.at(i), middle, corners.at((i + 2) % 3)});
            open.push_back({middle, corners.at((i + 1) % 3), corners.at((i + 2) % 3)});
        } else {
            small.push_back(corners);
        }
        if (small.size() == piece || open.empty()) {
            bake(std::exchange(small, {}));
        }
    }
}

}  // namespace

DistanceField::Lattice DistanceField::lattice_round(const std::vector<Triangle>& triangles,
                                                    std::size_t voxels) {
    vec3 low{INFINITY};
    vec3 high{-INFINITY};
    for (const Triangle& triangle : triangles) {
        for (const vec3 corner : triangle) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
    }
    const dvec3 sides = high - low;
    const double longest = std::max({sides.x, sides.y, sides.z});
    if (!std::isnormal(longest) || longest < 0) {
        throw InputError{"a mesh without any size has no distance field"};
    }
    constexpr int margin = 3;
    constexpr double most_across = 512;
    const dvec3 padded = glm::max(sides, longest / 16);
    const auto spacing = static_cast<float>(
        std::max(std::cbrt(padded.x * padded.y * padded.z / static_cast<double>(voxels)),
                 longest / most_across));
    const ivec3 size = ivec3{glm::ceil(vec3{sides} / spacing)} + (2 * margin) + 1;

    // The uneven shift keeps the rows of voxels off a tidy mesh's edges, where two triangles meet.
    const vec3 shift{0.0137F, 0.0291F, 0.0419F};
    return {(low + high - (vec3{size - 1} + shift) * spacing) / 2.0F, spacing, size};
}

DistanceField::DistanceField(gpu::Device& device, std::vector<Triangle> triangles,
                             std::size_t voxels)
    : lattice_{lattice_round(triangles, voxels)}, texture_{device,
                                                           {.name = "Distance field",
                                                            .format = gpu::Format::r32f,
                                                            .size = lattice_.size,
                                                            .depth = lattice_.size.z}} {
    const glm::u64vec3 size{lattice_.size};
    const std::size_t count = size.x * size.y * size.z;
    gpu::ArrayOf<ivec4> touched{device, "Voxels", count, {}, gpu::Paging::whole};
    touched.fill_with_zeros();
    for (Triangle& triangle : triangles) {
        for (vec3& corner : triangle) {
            corner = (corner - lattice_.first) / lattice_.spacing;
        }
    }
    gpu::ArrayOf<Triangle> piece{device, "Triangles", 0};
    for_small_triangles(std::move(triangles), [&](const std::vector<Triangle>& small) {
        piece.assign(small);
        gpu::dispatch(device, device.program({{"compute/field_near.comp"}}), piece.size(),
                      {gpu::read(piece), gpu::write(touched)}, {{"size", lattice_.size}});
    });
    gpu::ArrayOf<vec2> before{device, "Before", count, {}, gpu::Paging::whole};
    gpu::ArrayOf<vec2> after{device, "After", count, {}, gpu::Paging::whole};
    for (int axis = 0; axis < 3; ++axis) {
        gpu::dispatch(device, device.program({{"compute/field_far.comp"}}), count,
                      {gpu::read(touched), gpu::read(before), gpu::write(after),
                       gpu::write("field", texture_)},
                      {{"size", lattice_.size}, {"axis", axis}, {"spacing", lattice_.spacing}});
        before.swap_elements(after);
    }
}

std::vector<gpu::Uniform> DistanceField::uniforms() const {
    return {{"field_first", lattice_.first}, {"field_spacing", lattice_.spacing}};
}

}  // namespace myriad::compute
