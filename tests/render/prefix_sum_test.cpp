#include "core/random.hpp"
#include "render/prefix_sum.hpp"
#include "support/gpu_fixture.hpp"

#include <numeric>

namespace myriad::test {
namespace {

using PrefixSum = MinimumGpuTest;

TEST_F(PrefixSum, MatchesTheStandardLibraryAtAwkwardSizes) {
    render::PrefixSum prefix_sum{device};
    Random random{8, 9};
    for (const std::size_t size : {1U, 255U, 256U, 257U, 65'537U, 2'100'001U, 3U}) {
        std::vector<std::uint32_t> numbers(size);
        std::ranges::generate(numbers, [&] { return random.bits() % 100; });
        gpu::ArrayOf<std::uint32_t> array{device, "Counts", 0, {}, gpu::Paging::whole};
        array.assign(numbers);
        prefix_sum.run(array);
        std::exclusive_scan(numbers.begin(), numbers.end(), numbers.begin(), 0U);
        EXPECT_TRUE(array.to_vector() == numbers) << size;
    }
}

}  // namespace
}  // namespace myriad::test
