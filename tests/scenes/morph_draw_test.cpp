// Morph's ways to draw, and its targets other than shapes and pictures.
#include "io/image/lettering.hpp"
#include "support/gpu_fixture.hpp"

#include <fmt/core.h>

#include <set>

namespace myriad::test {
namespace {

using MorphDraw = GpuTest;
using MinimumMorphDraw = MinimumGpuTest;

std::vector<double> tile_brightness(const io::Image& image) {
    const ivec2 tiles = image.size / 16;
    std::vector<double> sums(image.pixels.size() / 256);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const int tile = (y / 16 * tiles.x) + (x / 16);
            sums[static_cast<std::size_t>(tile)] += glm::dot(dvec3{image.at(x, y)}, dvec3{1});
        }
    }
    return sums;
}

TEST_F(MinimumMorphDraw, ThePackedLayoutIsWithinThreePercentOfTheSplitOneInEachTile) {
    for (const char* const blend : {"additive", "opaque"}) {
        for (const double t : {0.0, 1.0}) {
            const auto tiles = [&](const char* layout) {
                load("morph", {{"count", "150000"},
                               {"play", false},
                               {"t", t},
                               {"blend", blend},
                               {"draw", "compute"},
                               {"layout", layout}});
                return tile_brightness(run(1, {160, 128}));
            };
            const std::vector<double> split = tiles("split");
            const std::vector<double> packed = tiles("packed");
            EXPECT_GT(std::ranges::max(split), 40'000);
            for (std::size_t tile = 0; tile < split.size(); ++tile) {
                // A bead that moves by a hair may gain or lose a whole pixel.
                const double beads = blend == std::string_view{"opaque"} ? 2 * 3 * 255 : 0;
                ASSERT_NEAR(packed[tile], split[tile], (0.03 * split[tile]) + beads)
                    << blend << ' ' << t << ' ' << tile;
            }
        }
    }
}

TEST_F(MorphDraw, InFlightSummingBatchesInSharedMemoryAgreesWithTheHardware) {
    for (const char* const blend : {"additive", "opaque"}) {
        for (const char* const eye : {"0,0,8.4", "0.5,0,2"}) {
            load("morph", {{"count", "30001"},
                           {"play", false},
                           {"t", 0.6},
                           {"blend", blend},
                           {"layout", "packed"},
                           {"run_batches", "4"},
                           {"size", 0.0},
                           {"pixels", 2.0},
                           {"camera.eye", eye}});
            const std::vector<double> summed = tile_brightness(run(2, {160, 128}));
            stage.set({{"draw", "instanced"}});
            const std::vector<double> expected = tile_brightness(run(1, {160, 128}));
            EXPECT_GT(std::ranges::max(expected), 20'000);
            for (std::size_t tile = 0; tile < expected.size(); ++tile) {
                ASSERT_NEAR(summed[tile] / expected[tile], 1, 0.02)
                    << blend << ' ' << eye << ' ' << tile;
            }
        }
    }
}

TEST_F(MorphDraw, EveryMethodAgreesWithinTwoPercentInEachLitTile) {
    // Small ones, and from close by, some that cross the picture's edges and are handed over.
    const std::vector<Setting> far{{"count", "6000"}, {"size", 0.0}, {"pixels", 2.0}};
    const std::vector<Setting> near{{"count", "1500"}, {"size", 2.0}, {"camera.eye", "0.5,0,4"}};
    const std::vector<Setting> dense{{"count", "40000"}, {"size", 0.0}, {"pixels", 8.0}};
    for (const char* const blend : {"additive", "opaque"}) {
        for (const std::vector<Setting>& settings : {far, near, dense}) {
            load("morph", {{"play", false}, {"t", 0.8}, {"blend", blend}});
            stage.set(settings);
            const std::vector<double> expected = tile_brightness(run(1, {160, 128}));
            EXPECT_GT(std::ranges::max(expected), 40'000);
            for (const char* const draw : {"pulled", "points", "geometry", "compute"}) {
                stage.set({{"draw", draw}});
                const std::vector<double> tiles = tile_brightness(run(2, {160, 128}));
                EXPECT_EQ(counters().instances,
                          stage.scene().buffer("particles").sections[0][0]->size());
                for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
                    ASSERT_NEAR(tiles[tile] / expected[tile], 1, 0.02)
                        << blend << ' ' << draw << ' ' << tile;
                }
            }
        }
    }
}

TEST_F(MinimumMorphDraw, WhatAMethodCannotDoFallsBackAndSaysSo) {
    for (const auto& [draw, blend, cause] : {std::array{"pulled", "additive", "storage"},
                                             std::array{"points", "opaque", "wider than a pixel"},
                                             std::array{"compute", "sorted", "order"}}) {
        load("morph", {{"count", "300"}, {"draw", draw}, {"blend", blend}, {"play", false}});
        EXPECT_THAT(stage.host().take_notes(),
                    testing::ElementsAre(mentions(draw, "instanced", cause)));
        const io::Image image = run();
        stage.set({{"draw", "instanced"}});
        EXPECT_EQ(count_different(image, run()), 0);
    }
}

TEST_F(MorphDraw, TypedTextBecomesItsLetters) {
    load("morph", {{"count", "3000"}, {"text", "T"}});
    run();
    float widest_above = 0;
    float widest_below = 0;
    for (const std::vector<float>& row : dump("particles")) {
        float& widest = row[7] > 0 ? widest_above : widest_below;
        widest = std::max(widest, std::abs(row[6]));
    }
    EXPECT_GT(widest_above, 2.5F * widest_below);
    EXPECT_THAT(refusal([&] { load("morph", {{"text", "  "}}); }), mentions("text", "no letter"));
}

TEST(Lettering, WorksWithoutAFontAndOnAnyBytes) {
    const io::Image one = io::letter("HH", std::nullopt);
    EXPECT_GT(io::letter("HH\nHH", std::nullopt).size.y, 2 * one.size.y);
    EXPECT_EQ(one.at(0, 0).a, 255);
    EXPECT_EQ(one.at(one.size.x / 4, 0).a, 0);
    EXPECT_FALSE(io::letter("\x80\xff\xf0\x9f é", io::find_display_font()).pixels.empty());
}

std::string ply_of(int vertices, int faces, std::string_view body) {
    return fmt::format(
        "ply\nformat ascii 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
        "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar "
        "blue\n{}end_header\n{}",
        vertices,
        faces > 0 ? fmt::format("element face {}\nproperty list uchar int vertex_indices\n", faces)
                  : "",
        body);
}

TEST_F(MorphDraw, AMeshIsCoveredEvenlyByAreaInItsOwnColours) {
    // A red triangle of area 1 on the left, and a blue one of area 3 on the right.
    const std::string file =
        scratch.write("two.ply", ply_of(6, 2,
                                        "0 0 0 255 0 0\n1 0 0 255 0 0\n0 2 0 255 0 0\n2 0 0 0 0 "
                                        "255\n5 0 0 0 0 255\n2 2 0 0 0 255\n3 0 1 2\n3 3 4 5\n"));
    load("morph", {{"count", "4000"}, {"to", file}});
    run();
    vec3 sum_of_blue{0};
    float blue = 0;
    for (const std::vector<float>& row : dump("particles")) {
        const bool right = row[6] > -1;
        ASSERT_EQ(vec3(row[13], row[14], row[15]), right ? z_axis : x_axis);
        sum_of_blue += right ? vec3{row[6], row[7], row[8]} : vec3{0};
        blue += right ? 1.0F : 0.0F;
    }
    EXPECT_NEAR(blue, 3000, 2);
    EXPECT_LT(glm::distance(sum_of_blue / blue, vec3{0.4F, -0.8F / 3, 0}), 0.05F);  // its centroid
}

TEST_F(MorphDraw, APointCloudOpensHereWithAParticleForEachPoint) {
    load(scratch.write("cloud.ply",
                       ply_of(3, 0, "10 0 0 255 0 0\n20 0 0 0 255 0\n14 2 0 0 0 255\n")));
    run();
    EXPECT_EQ(stage.target().scene->name, "morph");
    std::set<std::vector<float>> goals;
    for (const std::vector<float>& row : dump("particles")) {
        goals.insert({row[6], row[7], row[13], row[14], row[15]});
    }
    EXPECT_EQ(counters().instances, 3);
    EXPECT_EQ(goals, (std::set<std::vector<float>>{
                         {-2, -0.4F, 1, 0, 0}, {2, -0.4F, 0, 1, 0}, {-0.4F, 0.4F, 0, 0, 1}}));
}

}  // namespace
}  // namespace myriad::test
