// `render --start`, `--fps`, `--sheet` and `--transparent`.
#include "app/commands_fixture.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class Clips : public Commands {
protected:
    io::Image picture(const std::string& arguments, const std::string& name = "out.png") {
        const Outcome outcome = shell(fmt::format("myriad render {} --out {}", arguments, name));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return io::load_image(scratch / name);
    }

    static constexpr const char* flock =
        "flock --set count=1 --set size=4 --set post=off --size 40x30 ";
};

TEST_F(Clips, StartAndFpsChooseTheStepsThatAreSeen) {
    const io::Image plain = picture(flock + std::string{"--frames 42"});
    EXPECT_EQ(
        count_different(plain, picture(flock + std::string{"--start 0.5 --fps 15 --frames 3"}), 0),
        0);
    EXPECT_GT(count_different(plain, picture(flock + std::string{"--start 0.5 --frames 3"}), 0), 0);
}

TEST_F(Clips, ASheetHasEachFrameRowByRow) {
    const io::Image sheet = picture(flock + std::string{"--fps 6 --sheet 3x2 --out %d.png"});
    ASSERT_EQ(sheet.size, (ivec2{120, 60}));
    for (int frame = 0; frame < 6; ++frame) {
        const io::Image alone = io::load_image(scratch / fmt::format("{}.png", frame + 1));
        for (int i = 0; i < 40 * 30; ++i) {
            ASSERT_EQ(sheet.at((frame % 3 * 40) + (i % 40), (frame / 3 * 30) + (i / 40)),
                      alone.at(i % 40, i / 40));
        }
    }
}

TEST_F(Clips, AlphaIsWhatCoversOrElseHowBrightTheLightIs) {
    // One particle stands still in the middle, in front of a bright sky.
    const auto middle = [&](const char* settings) {
        const io::Image image =
            picture(fmt::format("emitter --transparent --size 33x33 --frames 1 --set sky=day --set "
                                "capacity=10 --set rate=0 --set burst=1 "
                                "--set shape=point --set speed=0 --set curl=0 --set "
                                "emitters=0,2.2,0 --set size=5 --set lit_for_rate=0 "
                                "--set brightness=1 --set post=off --set {}",
                                settings));
        EXPECT_TRUE(image.has_alpha);
        EXPECT_EQ(image.at(0, 0).a, 0);
        EXPECT_EQ(image.at(32, 32).a, 0);
        return ivec4{image.at(16, 16)};
    };
    const ivec4 black_ball = middle("particle_mesh=sphere --set 'color=0:#000000 1:#000000'");
    EXPECT_EQ(black_ball.a, 255);
    EXPECT_LT(black_ball.r, 80);

    // The spot's middle is 8 / pi times its colour: 0.131, which is 101 in sRGB.
    const ivec4 light = middle("'color=0:#400000 1:#400000'");
    EXPECT_EQ(ivec3{light}, (ivec3{255, 0, 0}));
    EXPECT_NEAR(light.a, 101, 3);
}

TEST_F(Clips, WhatCannotBeWrittenIsRefusedAtOnce) {
    EXPECT_THAT(failure("myriad render flock --transparent --out a.jpg"),
                mentions("a.jpg", "alpha"));
    EXPECT_THAT(failure("myriad render flock --sheet 2x2 --frames 5 --out a.png"),
                mentions("no room for 5"));
    EXPECT_THAT(failure("myriad render flock --sheet 16x1 --out a.png"), mentions("20480x720"));
    EXPECT_THAT(failure("myriad render flock --sheet 2x2"), mentions("--out"));
    EXPECT_THAT(failure("myriad render flock --sheet 4"), mentions("--sheet", "8x4"));
    EXPECT_THAT(failure("myriad render flock --start -1"), mentions("--start"));
    EXPECT_THAT(failure("myriad render flock --fps 0"), mentions("--fps"));
}

}  // namespace
}  // namespace myriad::test
