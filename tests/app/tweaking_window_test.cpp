#include "support/desktop.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class TweakingWindow : public DesktopTest {
protected:
    static constexpr Region first_slider{{122, 127}, {166, 24}};
    static constexpr const char* plain = " --set shadows=off --set post=off";
};

TEST_F(TweakingWindow, ADragOfAParameterThatWasSearchedForIsUndoneInOneStep) {
    launch(std::string{"splats --set splats=300"} + plain);
    xdotool("mousemove 5 715 key space");
    const io::Image before = settled(picture);
    ASSERT_TRUE(changes(panel, 500, "key ctrl+f"));
    ASSERT_TRUE(changes(panel, 3000, "type 'centres shr'"));
    ASSERT_TRUE(changes(first_slider, 500, "mousemove 200 139"));
    ASSERT_TRUE(changes(picture, 2000, "mousedown 1"));
    ASSERT_TRUE(changes(picture, 2000, "mousemove 270 139"));
    xdotool("mouseup 1 sleep 0.5 mousemove 5 715");
    ASSERT_TRUE(changes(picture, 2000, "key ctrl+z"));
    EXPECT_TRUE(eventually([&] { return count_different(before, look_at(picture)) == 0; }));
    ASSERT_TRUE(changes(picture, 2000, "key ctrl+shift+z"));
    EXPECT_GT(quit()["params"]["shrink"], 0.8);
}

TEST_F(TweakingWindow, ATypedValueIsExactAndCanBeFlippedAgainstTheHeldOne) {
    launch(std::string{"splats --set splats=300"} + plain);
    xdotool("key space");
    ASSERT_TRUE(changes(picture, 1000, "key k"));
    constexpr Region shrink{{122, 217}, {166, 24}};
    ASSERT_TRUE(changes(shrink, 500, "mousemove 200 229"));
    ASSERT_TRUE(
        changes(shrink, 30, "keydown ctrl sleep 0.5 mousedown 1 sleep 0.5 mouseup 1 keyup ctrl"));
    xdotool("sleep 0.5 type 0.8765");
    constexpr Region tree{{500, 50}, {600, 350}};  // above the caption
    ASSERT_TRUE(changes(tree, 2000, "key Return mousemove 5 715"));
    ASSERT_TRUE(changes(tree, 2000, "key f"));
    ASSERT_TRUE(changes(tree, 2000, "key f"));
    EXPECT_EQ(quit()["params"]["shrink"], 0.8765);
}

TEST_F(TweakingWindow, TheTimelineGoesForwardAndBack) {
    launch(std::string{"splats:hoop --set splats=300"} + plain);
    xdotool("key space");
    const auto picture_at = [&](int x) {
        const io::Image before = settled(picture);
        click({x, 550});
        EXPECT_TRUE(eventually([&] { return count_different(before, look_at(picture)) > 1000; }));
        return settled(picture);
    };
    const io::Image first = picture_at(900);
    static_cast<void>(picture_at(1000));
    EXPECT_EQ(count_different(first, picture_at(900)), 0);
}

TEST_F(TweakingWindow, FullScreenAndTheSizeOfTheTextAreRemembered) {
    start_window_manager();
    launch(std::string{"splats --set splats=300"} + plain, "XDG_STATE_HOME=$PWD");
    xdotool("key space");
    ASSERT_TRUE(changes(panel, 5000, "key ctrl+plus"));
    xdotool("key F11");
    EXPECT_TRUE(eventually([&] {
        return run_on_display("xprop -name 'splats - Myriad' _NET_WM_STATE")
                   .out.find("FULLSCREEN") != std::string::npos;
    }));
    static_cast<void>(quit());
    const nlohmann::json state =
        nlohmann::json::parse(io::read_text(scratch / "myriad/window.json"));
    EXPECT_EQ(state["full_screen"], true);
    EXPECT_EQ(state["text_size"], 1.125);
}

}  // namespace
}  // namespace myriad::test
