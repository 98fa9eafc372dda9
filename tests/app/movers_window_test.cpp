#include "support/desktop.hpp"

namespace myriad::test {
namespace {

using MoversWindow = DesktopTest;

TEST_F(MoversWindow, TheRightButtonDestroysAllAndTheLeftCreatesWhileItIsHeld) {
    constexpr Region count{{725, 15}, {160, 36}};
    constexpr Region under_pointer{{780, 250}, {50, 50}};
    launch("movers:counter --set speed=0 --set post=off --set shadows=off");
    ASSERT_TRUE(changes(count, 20, "mousemove 805 273 sleep 0.5 click 3"));

    const io::Image empty = settled(under_pointer);
    xdotool("mousedown 1 sleep 0.5 mousemove 815 273");
    ASSERT_TRUE(eventually([&] { return look_at(under_pointer).pixels != empty.pixels; }));
    const io::Image so_far = look_at(count);
    ASSERT_TRUE(eventually([&] { return look_at(count).pixels != so_far.pixels; }));
    xdotool("mouseup 1");
    static_cast<void>(settled(count));

    const nlohmann::json stats = quit();
    EXPECT_GT(stats["counters"]["instances"], 1);
    EXPECT_NEAR(stats["params"]["camera.eye"][0].get<double>() /
                    stats["params"]["camera.eye"][2].get<double>(),
                0.62, 1e-6);  // the drag didn't orbit
}

}  // namespace
}  // namespace myriad::test
