#include "compute/point_packer.hpp"
#include "support/gpu_fixture.hpp"

#include <numeric>

namespace myriad::test {
namespace {

using PointPacking = MinimumGpuTest;
using compute::PointBatch;

// The points lie on a lattice, and each has its own place as its colour.
TEST_F(PointPacking, EveryPointComesBackOnceWithItsColourInASmallBatch) {
    constexpr std::size_t side = 40;
    std::vector<compute::LoosePoint> points;
    for (std::size_t i = 0; i < (side * side * side) - 3; ++i) {
        const std::size_t shuffled = i * 7919 % (side * side * side);
        const ivec3 at{shuffled % side, shuffled / side % side, shuffled / (side * side)};
        points.push_back({vec3{at}, u8vec4{6 * at, 255}});
    }
    gpu::ArrayOf<PointBatch> batches{
        device, "Batches", gpu::batches_for(points.size()), {}, gpu::Paging::per_batch};
    compute::PointPacker packer{device};
    packer.loose_points(points.size()).assign(points);
    packer.pack(batches, 0);

    const std::vector<PointBatch> packed = batches.to_vector();
    std::vector<int> seen(side * side * side);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const PointBatch& batch = packed[i / gpu::batch_items];
        const std::uint32_t word = batch.words.at(i % gpu::batch_items);
        const vec3 share = vec3{word & 255U, (word >> 8U) & 255U, (word >> 16U) & 255U} / 255.0F;
        const vec3 position = batch.lowest.position + (batch.size * share);
        const glm::u64vec3 at{glm::round(position)};
        ASSERT_LT(glm::distance(position, vec3{at}), 0.1F);
        ASSERT_LT(glm::length(batch.size), 30);
        const float red = glm::mix(static_cast<float>(batch.lowest.look.r),
                                   static_cast<float>(batch.highest_look.r),
                                   static_cast<float>((word >> 24U) & 15U) / 15);
        ASSERT_NEAR(red, 6 * static_cast<float>(at.x), 6);
        ++seen.at(at.x + (side * (at.y + (side * at.z))));
    }
    EXPECT_EQ(std::ranges::count(seen, 1), points.size());
}

TEST_F(PointPacking, AKernelFindsEachBatchAcrossPagesAndBuffers) {
    const std::size_t items = (gpu::pages_per_batch_buffer + 1) * gpu::page_items(device.limits());
    gpu::ArrayOf<std::uint32_t> numbers{
        device, "Numbers", gpu::batches_for(items), {}, gpu::Paging::per_batch};
    const io::Path kernel = scratch.write("number.comp", R"(#version 450 core
#include "lib/kernel.glsl"
layout(local_size_x = 256) in;
layout(std430) buffer Numbers { uint numbers[]; };
void main() {
    if (slot() % 256u == 0u) { numbers[slot() / 256u] = item() / 256u; }
})");
    gpu::dispatch(device, device.program({{kernel.string()}}), items, {gpu::write(numbers)});
    std::vector<std::uint32_t> expected(numbers.size());
    std::iota(expected.begin(), expected.end(), 0U);
    EXPECT_TRUE(numbers.to_vector() == expected);
}

}  // namespace
}  // namespace myriad::test
