#include "support/desktop.hpp"

namespace myriad::test {
namespace {

using EmitterWindow = DesktopTest;

TEST_F(EmitterWindow, APersonDragsAnEmitterAndAddsAStopToItsGradient) {
    launch("emitter --set rate=0 --set post=off --set emitters=0,2.2,0 --set color=0:#ff0000");
    ASSERT_TRUE(changes(picture, 100, "mousemove 805 273"));
    ASSERT_TRUE(changes(picture, 300, "mousedown 1 sleep 0.5 mousemove 1000 273"));
    ASSERT_TRUE(changes(picture, 20'000, "mouseup 1 mousemove 200 259 sleep 0.5 click 1"));
    ASSERT_TRUE(changes(picture, 100, "mousemove 500 165 sleep 0.5 click 1"));

    const nlohmann::json params = quit()["params"];
    EXPECT_THAT(params["emitters"].get<std::string>(), testing::StartsWith("3.1"));
    EXPECT_THAT(params["color"].get<std::string>(), testing::StartsWith("0:#ff0000ff 0.5"));
    EXPECT_EQ(params["camera.eye"][0], 0);
}

}  // namespace
}  // namespace myriad::test
