// The parameters that are spelt in words.
#include "core/params.hpp"
#include "core/points.hpp"
#include "core/ramp.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

TEST(Ramps, RunInStraightLinesBetweenStopsGivenInAnyOrder) {
    const Ramp ramp = *Ramp::parse(Ramp::Kind::colors, " 0.75:#0000FF00  0.25:#ff0000");
    EXPECT_EQ(ramp.text(), "0.25:#ff0000ff 0.75:#0000ff00");
    EXPECT_EQ(ramp.at(0), vec4(1, 0, 0, 1));
    EXPECT_EQ(ramp.at(0.375F), vec4(0.75, 0, 0.25, 0.75));
    EXPECT_EQ(ramp.at(1), vec4(0, 0, 1, 0));
    EXPECT_EQ(Ramp::parse(Ramp::Kind::curve, "0.5:0 0.5:1")->at(0.5F).a, 1);
}

TEST(Ramps, AndPointsAreRefusedWithTheirForm) {
    Params params;
    const Text color{&params, "color", ParamType::colors, "0:#ffffff", ""};
    const Text growth{&params, "growth", ParamType::curve, "0:1", ""};
    const Text places{&params, "places", ParamType::points, "", ""};
    for (const char* const wrong : {"", "red", "0:#fff", "2:#ffffff", "0:#gg0000", "0:1:#ffffff"}) {
        EXPECT_THAT(refusal([&] { params.set({"color", wrong}); }), mentions("color", "0:#ffcc66"));
    }
    EXPECT_THAT(refusal([&] { params.set({"growth", "0:nan"}); }), mentions("growth", "0 to 1"));
    for (const char* const wrong : {"1,2", "1,2,x", "1,2,1e9"}) {
        EXPECT_THAT(refusal([&] { params.set({"places", wrong}); }), mentions("places", "x,y,z"));
    }
    params.set({"places", dvec3{1, 2.5, 3}});
    EXPECT_EQ(Points::parse(places.get() + ";4,5,6")->places,
              (std::vector<vec3>{{1, 2.5, 3}, {4, 5, 6}}));
}

}  // namespace
}  // namespace myriad::test
