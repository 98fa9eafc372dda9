// The lighting's switches, as a user meets them in the built-in scenes.
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class Effects : public GpuTest {
protected:
    std::vector<std::string> passes() {
        std::vector<std::string> names;
        for (const gpu::PassTime& pass : stage.statistics().reports().back().passes) {
            names.push_back(pass.name);
        }
        return names;
    }

    const std::vector<Setting> all_on{{"post", true}, {"shadows", true}};
};

TEST_F(Effects, WithPostAndShadowsOffNoneOfTheirPassesRuns) {
    const std::array theirs{"prefilter sky", "motion",   "bin lights",  "shadows",   "floor",
                            "occlusion",     "lighting", "reflections", "anti-alias"};
    load("mistakes", all_on);
    static_cast<void>(run());
    EXPECT_THAT(passes(), testing::IsSupersetOf(theirs));
    static_cast<void>(run());
    EXPECT_THAT(passes(),
                testing::Not(testing::Contains("prefilter sky")));  // the sky hasn't changed
    load("mistakes");
    static_cast<void>(run());
    EXPECT_THAT(passes(), testing::Each(testing::Not(testing::AnyOfArray(theirs))));
}

TEST_F(Effects, ARunGivesTheSamePictureEveryTime) {
    const auto picture = [&] {
        load("transforms:materials", {{"post", true}, {"shadows", true}, {"count", "12"}});
        return run(5);
    };
    const io::Image first = picture();
    EXPECT_EQ(count_different(first, picture(), 0), 0);
}

TEST_F(Effects, EachViewShowsSomethingOfItsOwn) {
    load("mistakes", all_on);
    std::vector<io::Image> pictures;
    for (const std::string& view : std::vector{stage.params().at("look.view").spec.choices}) {
        if (view == "layers") {
            load("transforms:materials", {{"post", true}, {"count", "12"}});
        }
        stage.set({{"look.view", view}});
        const io::Image picture = run(2);
        EXPECT_GT(count_covered(picture), 20) << view;
        for (const io::Image& other : pictures) {
            EXPECT_GT(count_different(picture, other), 1000) << view;
        }
        pictures.push_back(picture);
    }
}

TEST_F(Effects, SceneryIsLeftOutOfTheCounters) {
    load("uniform-array", {{"count", "128"}});
    const io::Image bare = run();
    const gpu::Counters plain = counters();
    stage.set(all_on);
    EXPECT_GT(count_different(run(), bare, 20), 5000);
    EXPECT_EQ(counters().draw_calls, 2);
    EXPECT_EQ(counters().instances, 128);
    EXPECT_EQ(counters().triangles, plain.triangles);
}

TEST_F(Effects, AnEnvironmentIsABuiltInSkyOrARadianceFile) {
    // Two pixels of 0.25 each: 128 / 256 times 2 to the power of 127 - 128.
    const std::string grey = scratch.write(
        "grey.hdr",
        "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x80\x80\x7f\x80\x80\x80\x7f");
    load("techniques",
         {{"layout", "wall"}, {"count", "1"}, {"size", "9"}, {"look.environment", grey}});
    EXPECT_NEAR(linear_of(run().at(0, 0)).g, 0.25, 0.005);
    stage.set({{"look.environment", "day"}});
    const u8vec4 day = run().at(0, 0);
    EXPECT_GT(day.b, day.r + 20);

    EXPECT_THAT(refusal([&] { stage.set({{"look.environment", "sunsat"}}); }), mentions("sunset"));
    const std::string text = scratch.write("notes.hdr", "These are not pixels.");
    EXPECT_THAT(refusal([&] { stage.set({{"look.environment", text}}); }),
                mentions("notes.hdr", "Radiance"));
    EXPECT_EQ(run().at(0, 0), day);
}

TEST_F(Effects, ASoftwareWindowLeavesOffThoseThatNobodyAskedFor) {
    const host::Target asked = host::resolve_target("movers").with({{"look.lights", true}});
    EXPECT_EQ(host::capped_for_software(asked).make_params()->effects(),
              (render::Effects{.antialiasing = render::Antialiasing::fxaa, .lights = true}));
}

TEST_F(Effects, APresetFromBeforeTheRibbonKeepsItsWall) {
    load("techniques", {{"count", "4"}, {"post", true}, {"camera.fov", "24"}});
    EXPECT_EQ(to_text(stage.params().at("layout").value()), "wall");
}

}  // namespace
}  // namespace myriad::test
