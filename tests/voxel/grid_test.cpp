#include "support/support.hpp"
#include "voxel/geometry.hpp"
#include "voxel/grid.hpp"
#include "voxel/pick.hpp"

#include <gtest/gtest.h>

namespace myriad::voxel::testing {
namespace {

TEST(Grid, NegativeCellsAreInTheLastChunk) {
    EXPECT_EQ(key_of({-8, -9, 8}, 8), (Key{255, 254, 1}));
    EXPECT_EQ(within_chunk({-8, -9, 8}, 8), ivec3(0, 7, 0));
    EXPECT_EQ((Key{1, 2, 3}.packed()), 0x030201U);
    EXPECT_EQ((Key{255, 0, 128} - Key{1, 255, 0}), ivec3(-2, 1, -128));
}

TEST(Grid, GivesBackEveryCellOnAnyLap) {
    for (const int side : {8, 16, 32}) {
        const Patch patch{{ivec3{-3}, ivec3{side + 2}}, Random{7, 0}, {}};
        const Grid grid = patch.grid(side);
        const ivec3 laps = ivec3{3, -2, 1000} * side * chunks_per_axis;
        for_each_cell({ivec3{-4}, ivec3{side + 3}},
                      [&](ivec3 at) { ASSERT_EQ(grid.get(at + laps), patch.at(at)); });
        const std::vector<Cell> cells = grid.chunk({}).cells();
        for_each_cell({ivec3{0}, ivec3{side}},
                      [&](ivec3 at) { ASSERT_EQ(cells[cell_index(at, side)], patch.at(at)); });
    }
}

TEST(Grid, EmptyAndUniformChunksHoldNoCells) {
    Grid grid{32};
    grid.replace({}, std::vector<Cell>(cells_in_chunk(32), cube(Natural::sand)));
    EXPECT_EQ(grid.chunk({}).uniform(), cube(Natural::sand));
    EXPECT_LT(grid.bytes(), 256U);

    grid.set({-1, -1, -1}, cube(Natural::dirt));
    EXPECT_EQ(grid.size(), 2U);
    grid.set({-1, -1, -1}, Cell{3, 7, 0, 0});
    EXPECT_EQ(grid.get({-1, -1, -1}), Cell{});
    EXPECT_EQ(grid.size(), 1U);
    EXPECT_LT(grid.bytes(), 256U);
}

TEST(Grid, RefusesOtherSides) {
    EXPECT_THAT(test::refusal([] { return Grid{12}; }), test::mentions("12", "8, 16 or 32"));
}

TEST(Pick, PassesThroughTheMissingHalf) {
    Grid grid{8};
    grid.set({0, 0, 0}, prisms(0, Natural::brick));
    EXPECT_FALSE(pick(grid, {0.2, 5, 0.2}, {0, -1, 0}, 10));

    const std::optional<Hit> hit = pick(grid, {-3, 0.5, 0.25}, {2, 0, 0}, 10);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->cell, ivec3(0));
    EXPECT_EQ(hit->before, ivec3(-1, 0, 0));
    EXPECT_DOUBLE_EQ(hit->distance, 3.75);
    EXPECT_FALSE(pick(grid, {-3, 0.5, 0.25}, {1, 0, 0}, 3.5));
    EXPECT_FALSE(pick(grid, {-3, 0.5, 0.25}, {0, 0, 0}, 10));
}

TEST(Pick, WorksFarFromTheOrigin) {
    Grid grid{8};
    grid.set({0, 0, 0}, cube(Natural::brick));
    for (const double laps : {-5.0, 1e9}) {
        const std::optional<Hit> hit = pick(grid, {(2048 * laps) + 4.5, 0.5, 0.5}, {-1, 0, 0}, 10);
        ASSERT_TRUE(hit);
        EXPECT_DOUBLE_EQ(hit->distance, 3.5);
        EXPECT_EQ(grid.get(hit->cell), cube(Natural::brick));
    }
}

TEST(Pick, StopsAtTheFirstSolidPoint) {
    const Patch patch{{ivec3{-4}, ivec3{4}}, Random{9, 0}, {0.7F, 0.1F}};
    const Grid grid = patch.grid(8);
    Random random{9, 1};
    int hits = 0;
    for (int ray = 0; ray < 300; ++ray) {
        const vec3 origin = random.direction() * 9.0F;
        const vec3 direction = glm::normalize((random.direction() * 3.0F) - origin);
        const std::optional<Hit> hit = pick(grid, origin, direction, 20);
        const auto end = static_cast<float>(hit ? hit->distance : 20);
        for (int step = 0; step < 500; ++step) {
            const float along = end * static_cast<float>(step) / 500;
            ASSERT_EQ(type_at(patch, origin + (direction * along)), 0);
        }
        if (hit) {
            ++hits;
            ASSERT_EQ(type_at(patch, origin + (direction * (end + 1e-4F))),
                      patch.at(hit->cell).type(hit->half));
        }
    }
    EXPECT_GT(hits, 100);
}

}  // namespace
}  // namespace myriad::voxel::testing
