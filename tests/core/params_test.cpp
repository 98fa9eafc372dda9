#include "core/params.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

enum class Mood : std::uint8_t { calm, stormy };

struct Sample : Params {
    Param<int> count{this, "count", 8, {1, 1'000'000}, "How many"};
    Param<float> gravity{this, "gravity", 9.8, {0, 30}, "Pull"};
    Param<bool> wind{this, "wind", false, "Wind"};
    Param<dvec3> eye{this, "camera.eye", {0, 0, 1}, {-10, 10}, "Eye"};
    Choice<Mood> mood{this, "mood", Mood::calm, {"calm", "stormy"}, "Mood"};
    Source mesh{this, "mesh", "cube", {"cube", "sphere"}, {".obj"}, "Mesh"};
};

TEST(Params, ReadEverySpellingOfAValue) {
    Sample sample;
    for (const Value& spelling : {Value{"200000"}, Value{"2e5"}, Value{" 200_000 "}, Value{2e5},
                                  Value{std::int64_t{200'000}}}) {
        sample.reset("count");
        sample.set({"count", spelling});
        EXPECT_EQ(sample.count, 200'000);
    }
    sample.set({"wind", "on"});
    sample.set({"camera.eye", "1, -2.5,+3"});
    sample.set({"Mood", "Stormy"});
    EXPECT_TRUE(sample.wind);
    EXPECT_EQ(sample.eye.get(), dvec3(1, -2.5, 3));
    EXPECT_EQ(sample.mood, Mood::stormy);
}

TEST(Params, RefuseAWrongValueAndKeepTheOldOne) {
    Sample sample;
    for (const char* const wrong :
         {"0", "1000001", "1.5", "nan", "inf", "", "12x", "1,000", "0x10"}) {
        EXPECT_THAT(refusal([&] { sample.set({"count", wrong}); }),
                    mentions("count", "1 to 1000000"))
            << wrong;
    }
    EXPECT_THAT(refusal([&] { sample.set({"gravity", true}); }), mentions("gravity", "0 to 30"));
    EXPECT_THAT(refusal([&] { sample.set({"wind", "maybe"}); }), mentions("on or off"));
    EXPECT_THAT(refusal([&] { sample.set({"camera.eye", "1,2"}); }), mentions("three numbers"));
    EXPECT_THAT(refusal([&] { sample.set({"mesh", "gone.obj"}); }), mentions("no file gone.obj"));
    EXPECT_TRUE(sample.chosen().empty());
}

TEST(Params, SuggestTheNearestName) {
    Sample sample;
    EXPECT_THAT(refusal([&] { sample.set({"cuont", "3", "a.toml, line 4"}); }),
                mentions("a.toml, line 4", "did you mean 'count'"));
    EXPECT_THAT(refusal([&] { sample.set({"eye", "1,2,3"}); }),
                mentions("did you mean 'camera.eye'"));
    EXPECT_THAT(refusal([&] { sample.set({"mood", "strmy"}); }), mentions("did you mean 'stormy'"));
    EXPECT_THAT(refusal([&] { sample.set({"mesh", "teapot"}); }), mentions("cube, sphere"));
}

TEST(Params, AChosenValueOutranksAMovedDefault) {
    Sample sample;
    sample.set_default("count", "20");
    EXPECT_EQ(sample.count, 20);
    sample.set({"count", "5"});
    sample.set_default("count", "30");
    EXPECT_EQ(sample.count, 5);
    sample.reset("count");
    EXPECT_EQ(sample.count, 30);
}

}  // namespace
}  // namespace myriad::test
