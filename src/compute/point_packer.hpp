// Packs coloured points into batches of neighbours, at about 5 bytes a point (Schütz, Kerbl and
// Wimmer, "Software Rasterization of 2 Billion Points in Real Time", 2022). It sorts them along a
// Hilbert curve, and stores each relative to its batch. shaders/lib/packed_points.glsl reads them.
#pragma once

#include "compute/radix_sort.hpp"

#include <array>

namespace myriad::compute {

struct LoosePoint {
    vec3 position{0};
    u8vec4 look{255};  // a colour, and a fourth number of your own
};

struct PointBatch {
    LoosePoint lowest;
    vec3 size{0};
    u8vec4 highest_look{0};
    std::array<std::uint32_t, gpu::batch_items> words{};
    std::array<std::uint8_t, gpu::batch_items> bytes{};
};

class PointPacker {
public:
    /// The most points that are sorted together. They fill the smallest legal storage block.
    static constexpr std::size_t segment_points = 1U << 23U;

    /// The GPU memory that a packer takes for each point of a segment.
    static constexpr std::size_t work_bytes_each = sizeof(LoosePoint) + (5 * sizeof(std::uint32_t));

    explicit PointPacker(gpu::Device& device);

    /// Makes room for the next segment, which a kernel or an upload must then fill.
    [[nodiscard]] gpu::ArrayOf<LoosePoint>& loose_points(std::size_t count);

    /// Packs that segment as the points from `first` on, which must be the start of a batch. Points
    /// change places only within each `span`, so a shorter one keeps more of their order.
    void pack(gpu::ArrayOf<PointBatch>& batches, std::size_t first,
              std::size_t span = segment_points);

private:
    gpu::Device* device_;
    gpu::ArrayOf<LoosePoint> loose_;
    gpu::ArrayOf<std::uint32_t> extremes_;
    gpu::ArrayOf<std::uint32_t> keys_;
    gpu::ArrayOf<std::uint32_t> order_;
    RadixSort sort_;
};

}  // namespace myriad::compute
