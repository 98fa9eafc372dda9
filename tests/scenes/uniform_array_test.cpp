#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

using UniformArray = MinimumGpuTest;

/// The colour at a point in clip space, from the geometry alone; none if it is too near an edge.
std::optional<vec3> classic_color(vec2 point) {
    for (int i = 9; i >= 0; --i) {  // later triangles cover earlier ones
        const vec2 p = point - vec2{0.1F * static_cast<float>(i), 0};
        const float blue = (0.1F - p.x) / 0.2F;
        const float red = (0.1F - p.y) / 0.2F;
        const float white = 1 - blue - red;
        const float inside = std::min({blue, red, white});
        if (inside > -0.02F) {
            return inside < 0.02F ? std::nullopt
                                  : std::optional{255.0F * vec3{red + white, white, blue + white}};
        }
    }
    return vec3{100, 149, 237};
}

TEST_F(UniformArray, ClassicIsTenTrianglesInOneDrawOnCornflowerBlue) {
    load("uniform-array:classic");
    const io::Image image = run(1, {400, 300});
    EXPECT_EQ(counters().draw_calls, 1);
    EXPECT_EQ(counters().triangles, 10);
    for (int y = 0; y < 300; ++y) {
        for (int x = 0; x < 400; ++x) {
            if (const auto expected =
                    classic_color((vec2{x, y} + 0.5F) / vec2{200, -150} + vec2{-1, 1})) {
                ASSERT_LE(glm::distance(vec3{image.at(x, y)}, *expected),
                          *expected == vec3(100, 149, 237) ? 0 : 2)
                    << x << ',' << y;
            }
        }
    }
}

TEST_F(UniformArray, AnyBatchDrawsTheSamePicture) {
    load("uniform-array:classic");
    const io::Image in_one_draw = run();
    for (const auto& [batch, draws] : {std::pair{"1", 10}, {"3", 4}, {"9", 2}, {"82", 1}}) {
        load("uniform-array:classic", {{"batch", batch}});
        EXPECT_EQ(count_different(run(), in_one_draw, 0), 0) << batch;
        EXPECT_EQ(counters().draw_calls, draws);
        EXPECT_EQ(counters().triangles, 10);
    }
}

TEST_F(UniformArray, UsesNoKernelAndSendsEachMatrixAsUniforms) {
    load("uniform-array", {{"count", "130"}, {"mesh", "cube"}});
    run(2);
    EXPECT_EQ(counters().draw_calls, 3);
    EXPECT_EQ(counters().dispatches, 0);
    EXPECT_EQ(counters().triangles, 130 * 12);
    EXPECT_EQ(counters().upload_bytes, (130 * 48) + (3 * 12));
}

TEST_F(UniformArray, ABatchPastTheLimitIsRefusedByName) {
    EXPECT_THAT(refusal<MachineError>([&] { load("uniform-array", {{"batch", "83"}}); }),
                mentions("GL_MAX_VERTEX_UNIFORM_COMPONENTS", "82 or less"));
}

}  // namespace
}  // namespace myriad::test
