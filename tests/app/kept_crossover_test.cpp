#include "app/commands/kept_crossover.hpp"
#include "support/gpu_fixture.hpp"

#include <fstream>

namespace myriad::test {
namespace {

using KeptCrossover = GpuTest;

TEST_F(KeptCrossover, TheRaceIsRunOnceAndOnlyIfItsResultCanBeKept) {
    const io::Path folder = scratch / "state";
    const std::optional<float> first = app::kept_crossover(device, folder);
    ASSERT_TRUE(first.has_value());
    EXPECT_EQ(app::kept_crossover(device, folder), first);

    const io::Path file = std::filesystem::directory_iterator {
        folder
    } -> path();
    std::ofstream{file} << "37";  // which no race gives
    EXPECT_EQ(app::kept_crossover(device, folder), 37);
    std::ofstream{file} << "what?";
    EXPECT_EQ(app::kept_crossover(device, folder), std::nullopt);
    EXPECT_EQ(app::kept_crossover(device, file / "no folder"), std::nullopt);
}

}  // namespace
}  // namespace myriad::test
