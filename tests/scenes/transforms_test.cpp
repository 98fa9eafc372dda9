#include "support/gpu_fixture.hpp"

#include <set>

namespace myriad::test {
namespace {

using Transforms = GpuTest;
using WeakTransforms = MinimumGpuTest;
using Row = std::vector<float>;

TEST_F(Transforms, AUsersListBecomesTheseMatrices) {
    load(scratch.write("list.csv", "x,y,z,qx,qy,qz,qw,sx,sy,sz\n"
                                   "1,2,3,,,,,,,\n"
                                   ",,,0,0,2,2,,,\n"  // a quarter turn about z, not normalised
                                   "4,5,6,0,0,1,1,-2,3,4\n"));
    run(2);
    const auto near = [](const Row& row) {
        return testing::Pointwise(testing::FloatNear(1e-5F), row);
    };
    EXPECT_THAT(dump("matrices"),
                testing::UnorderedElementsAre(near({1, 0, 0, 1, 0, 1, 0, 2, 0, 0, 1, 3}),
                                              near({0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0}),
                                              near({0, -3, 0, 4, -2, 0, 0, 5, 0, 0, 4, 6})));
    EXPECT_EQ(counters().upload_bytes, 0);
}

TEST_F(Transforms, TheCameraFindsAListWhereverItIs) {
    load(scratch.write("far.csv", "x,y,z,scale\n5000,-300,9000,40\n5100,-300,9000,40\n"),
         {{"material", "unlit"}});
    const io::Image image = run();
    EXPECT_GT(std::ranges::count_if(image.pixels,
                                    [](u8vec4 pixel) { return std::abs(pixel.r - pixel.g) > 60; }),
              100);
}

TEST_F(Transforms, AnInstanceLooksTheSameAtAnyPlaceAndScale) {
    const auto picture_of = [&](const char* row, const char* eye, const char* target) {
        load(scratch.write("one.csv", std::string{"x,y,z,scale\n"} + row),
             {{"material", "unlit"}, {"camera.eye", eye}, {"camera.target", target}});
        stage.host().look() = {.background = vec3{0}};
        return run();
    };
    const io::Image usual = picture_of("0,0,0,0.7", "1,1,1", "0,0,0");
    EXPECT_GT(count_covered(usual), 2000);
    EXPECT_LT(count_different(usual, picture_of("500000,0,5400000,0.7", "500001,1,5400001",
                                                "500000,0,5400000")),
              10);
    EXPECT_LT(count_different(usual, picture_of("0,0,0,0.0007", "0.001,0.001,0.001", "0,0,0")), 10);
}

TEST_F(Transforms, MovingIsTheShareThatChangesAndIsUploaded) {
    for (const int moving : {0, 250, 1000}) {
        load("transforms", {{"count", "1000"}, {"components", "p"}, {"moving", moving / 1000.0}});
        run(1);
        const std::vector<Row> before = dump("matrices");
        run(1);
        EXPECT_EQ(counters().upload_bytes, 12 * moving);
        const std::set<Row> old{before.begin(), before.end()};
        EXPECT_EQ(std::ranges::count_if(dump("matrices"),
                                        [&](const Row& row) { return !old.contains(row); }),
                  moving);
    }
}

TEST_F(Transforms, MixedHasExactlyCountEntitiesOfAllSevenKinds) {
    for (const std::uint64_t count : {1U, 6U, 7U, 1025U}) {
        load("transforms", {{"count", std::to_string(count)}, {"mesh", "triangle"}});
        run();
        EXPECT_EQ(counters().triangles, count);
        EXPECT_EQ(stage.scene().readouts().size(),
                  count < 7 ? 2 : 8);  // the kinds, and the batches
    }
}

TEST_F(Transforms, TheLatticeIsThePublishedWorkload) {
    load("transforms:lattice");
    const io::Image image = run(1, stage.target().size.value());
    EXPECT_EQ(counters().draw_calls, 1);
    EXPECT_NEAR(static_cast<double>(count_covered(image)), 376'113,
                3000);  // as bare OpenGL draws it

    std::set<std::array<float, 3>> places;
    std::set<float> angles;
    for (const Row& m : dump("matrices")) {
        ASSERT_NEAR(m[10], 1, 1e-6);  // it turns about z
        places.insert({m[3], m[7], m[11]});
        angles.insert(m[0]);
    }
    EXPECT_EQ(places.size(), 64 * 64 * 64);
    EXPECT_EQ(*places.begin(), (std::array<float, 3>{-64, -64, -64}));
    EXPECT_EQ(*places.rbegin(), (std::array<float, 3>{62, 62, 62}));
    EXPECT_GT(angles.size(), 200'000);
}

TEST_F(WeakTransforms, ACountPastOneBuffersLimitIsSplit) {
    constexpr std::size_t count = 3'000'000;  // 144 MB of matrices
    load("transforms", {{"count", std::to_string(count)},
                        {"components", "p"},
                        {"layout", "lattice"},
                        {"mesh", "triangle"},
                        {"material", "unlit"}});
    run(1, {16, 16});
    EXPECT_EQ(counters().draw_calls, 2);
    EXPECT_EQ(counters().instances_drawn, count);

    mat3x4 last;
    stage.scene()
        .buffer("matrices")
        .sections.front()
        .front()
        ->read_back(count - 1, std::as_writable_bytes(std::span{&last, 1}));
    EXPECT_EQ(last[0], vec4(1, 0, 0, (2 * 142) - 145));  // place 2,999,999 is in layer 142 of 145
}

}  // namespace
}  // namespace myriad::test
