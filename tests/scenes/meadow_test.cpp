#include "core/lists.hpp"
#include "core/random.hpp"
#include "host/places/height_map.hpp"
#include "support/gpu_fixture.hpp"
#include "support/models.hpp"

namespace myriad::test {
namespace {

class Meadow : public MinimumGpuTest {
protected:
    static constexpr ivec2 size{160, 90};

    /// One small plant at the origin makes the land level.
    void load_lawn(const std::vector<Setting>& more) {
        load("meadow",
             joined({{"instances", scratch.write("one.csv", "x,y,z,scale\n0,0,0,0.001\n")},
                     {"blades", "20000"},
                     {"camera.eye", "0,1.5,0"},
                     {"camera.target", "0,0,-6"}},
                    more));
    }

    io::Image after(int steps) {
        stage.frame({.size = size, .steps = steps});
        return stage.renderer().read_picture();
    }

    [[nodiscard]] std::uint64_t counter(const char* name) const {
        const std::vector<host::Counter> all = stage.scene().counters();
        return std::ranges::find(all, name, &host::Counter::name)->value;
    }
};

TEST_F(Meadow, AboutAsManyBladesAreDrawnAsAskedForWhereverTheCameraIs) {
    for (const double x : {0.0, 700.0}) {
        load_lawn({{"camera.eye", dvec3{x, 1.5, 0}}, {"camera.target", dvec3{x, 0.5, -9}}});
        run(3, size);
        EXPECT_NEAR(static_cast<double>(counter("blades_drawn")), 20'000, 4000) << x;
        EXPECT_EQ(counters().upload_bytes, 0);
    }
}

TEST_F(Meadow, GrassStandsStillInACalmAndThePointerPartsItOnlyNearby) {
    load_lawn({{"wind", 0.0}});
    const io::Image calm = after(1);
    EXPECT_EQ(count_different(calm, after(30)), 0);

    stage.scene().input({.ray = stage.params().camera().ray({0.25, 0.7}, 160.0 / 90)});
    const io::Image parted = after(0);
    EXPECT_GT(count_different(calm, parted), 200);
    for (int i = 0; i < 50 * size.y; ++i) {
        ASSERT_EQ(calm.at(110 + (i % 50), i / 50), parted.at(110 + (i % 50), i / 50));
    }
    stage.scene().input({});
    stage.set({{"wind", 1.0}});
    EXPECT_GT(count_different(after(1), after(30)), 1000);
}

TEST_F(Meadow, AUsersModelsStandAtTheirOwnSizeAndPlaceAndSway) {
    // The octahedron is 60 high, around (100, 0, 0). The second row is a mirror image.
    static_cast<void>(two_part_model(scratch));
    const std::string list = scratch.write(
        "list.csv", "x,y,z,sx,sy,sz,mesh\n-10,7,0,0.1,0.1,0.1,two.obj\n10,7,-900,-1,1,1,two.obj\n");
    load("meadow", {{"instances", list},
                    {"blades", "0"},
                    {"wind", 0.0},
                    {"camera.eye", "0,7.5,10"},
                    {"camera.target", "0,7.5,0"},
                    {"camera.fov", 60.0}});
    const auto is_red = [](u8vec4 pixel) { return pixel.r > 2 * pixel.g; };
    const io::Image still = after(1);
    const int top = 45 - static_cast<int>(2.5 / 10 / std::tan(std::numbers::pi / 6) * 45);
    EXPECT_TRUE(is_red(still.at(80, top + 2)));
    EXPECT_FALSE(is_red(still.at(80, top - 2)));
    EXPECT_EQ(counter("trees_in_view"), 2);
    stage.set({{"wind", 3.0}});
    std::size_t most_moved = 0;
    for (int look = 0; look < 8; ++look) {  // until a gust has passed
        most_moved = std::max(most_moved, count_different(still, after(60), 60));
    }
    EXPECT_GT(most_moved, 10);
}

TEST_F(Meadow, AStrayRowDoesNotTakeTheCameraAwayAndRowsOffTheLandAreNoted) {
    std::string rows = "x,y,z\n90000,0,90000\n";
    for (int i = 0; i < 300; ++i) {
        rows += fmt::format("{0},{1},{0}\n", -3 * i, 20 * (i % 2));
    }
    load("meadow", {{"instances", scratch.write("list.csv", rows)}, {"blades", "0"}});
    EXPECT_LT(glm::length(stage.params().camera().eye), 1300);  // the length of the row
    EXPECT_THAT(stage.host().take_notes(),
                testing::Contains(mentions("list.csv", "above or below")));
    EXPECT_THAT(refusal([&] {
                    load("meadow",
                         {{"instances", scratch.write("far.csv", "x,y,z\n1e30,0,0\n-1e30,0,0\n")}});
                }),
                mentions("far.csv"));
}

TEST_F(Meadow, TreesStandOnTheLandAndSprucesStandHigherThanOaks) {
    load("meadow", {{"trees", "5000"}, {"blades", "0"}});
    const host::HeightMap land = host::rolling_hills();
    std::array<dvec2, 2> heights{};  // their sum and their count, for oaks and for spruces
    const std::vector<std::vector<float>> plants = dump("plants");
    for (const std::vector<float>& row : plants) {
        const host::LandPoint foot = land.at({row[3], row[11]});
        ASSERT_NEAR(row[7], foot.height, 1e-3);
        ASSERT_LT(glm::length(foot.slope), 0.56F);
        if (row[12] < 2) {
            heights.at(static_cast<std::size_t>(row[12])) += dvec2{row[7], 1};
        }
    }
    EXPECT_EQ(plants.size(), 5000);
    EXPECT_GT(heights[1].x / heights[1].y, (heights[0].x / heights[0].y) + 8);
}

TEST(Land, PassesThroughAListsPlacesAndARayFindsIt) {
    const auto truth = [](vec2 place) {
        return 900 + (20 * std::sin(place.x / 150) * std::cos(place.y / 110));
    };
    std::vector<vec3> places;
    for (std::uint32_t i = 0; i < 5000; ++i) {
        Random random{2, i};
        const vec2 place{random.between(3000, 4000), random.between(-500, 500)};
        places.emplace_back(place.x, truth(place), place.y);
    }
    const host::HeightMap land = host::land_through(places);
    for (const vec3 place : places) {
        ASSERT_NEAR(land.at({place.x, place.z}).height, place.y, 0.5);
    }
    const vec3 hit = land.hit({3500, 950, 0}, glm::normalize(vec3{1, -0.5F, 0})).value_or(vec3{0});
    EXPECT_NEAR(hit.y, truth({hit.x, hit.z}), 1.5);
    EXPECT_FALSE(land.hit({3500, 950, 0}, y_axis));
}

}  // namespace
}  // namespace myriad::test
