#include "core/percentile.hpp"
#include "core/random.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class Fluid : public MinimumGpuTest {
protected:
    struct Drop {
        vec3 place;
        vec3 velocity;
    };

    void start(std::vector<Setting> settings) {
        settings.insert(settings.begin(),
                        {{"obstacle", "none"}, {"waves", 0.0}, {"substeps", "4"}});
        load("fluid", settings);
    }

    std::vector<Drop> after(int steps) {
        stage.frame({.size = {8, 8}, .steps = steps, .rasterise = false});
        std::vector<Drop> drops;
        for (const std::vector<float>& row : dump("particles")) {
            drops.push_back({{row[0], row[1], row[2]}, {row[3], row[4], row[5]}});
        }
        return drops;
    }

    static dvec3 mean_place(const std::vector<Drop>& drops, const auto& counts) {
        glm::dvec4 sum{0};
        for (const Drop& drop : drops) {
            sum += counts(drop) ? glm::dvec4{drop.place, 1} : glm::dvec4{0};
        }
        return dvec3{sum} / sum.w;
    }
};

// 4,096 particles fill a quarter of this tank, so a cell is 1/8 m wide.
TEST_F(Fluid, EveryParticleStaysInTheTankAndOutsideTheObstacle) {
    for (const char* const shape : {"sphere", "cube"}) {
        start({{"count", "4096"},
               {"tank", "2,2,1"},
               {"fill", 0.25},
               {"obstacle", shape},
               {"obstacle_size", 0.8},
               {"waves", 0.6}});
        after(90);  // by now it has landed. It is 0.6 m across
        for (int round = 0; round < 6; ++round) {
            stage.set({{"tilt", round < 3 ? -30.0 : 30.0}});
            const std::vector<Drop> drops = after(10);
            ASSERT_EQ(drops.size(), 4096);
            for (const Drop& drop : drops) {
                ASSERT_TRUE(glm::all(glm::lessThanEqual(glm::abs(drop.place), vec3{1, 1, 0.5F})));
                const vec3 away = glm::abs(drop.place - vec3{0.3F, -0.7F, 0});
                ASSERT_GT(shape == std::string_view{"cube"} ? std::max({away.x, away.y, away.z})
                                                            : glm::length(away),
                          0.295F);
            }
        }
    }
}

TEST_F(Fluid, StillWaterSettlesLevelAndKeepsItsVolume) {
    start({{"count", "6400"},
           {"tank", "1,1,0.5"},
           {"fill", 0.4},
           {"start", "still"},
           {"substeps", "6"},
           {"tilt", 15.0}});
    after(40);
    stage.set({{"tilt", 0.0}, {"viscosity", 0.15}});
    after(160);
    stage.set({{"viscosity", 0.0}});
    const std::vector<Drop> drops = after(120);
    // In an even pool, the mean height is half the depth.
    for (const float side : {-1.0F, 1.0F}) {
        const double depth =
            2 *
            (0.5 + mean_place(drops, [&](const Drop& drop) { return drop.place.x * side > 0; }).y);
        EXPECT_NEAR(depth, 0.4, 0.02) << side;
    }
    EXPECT_TRUE(std::ranges::all_of(
        drops, [](const Drop& drop) { return glm::length(drop.velocity) < 0.3F; }));
}

// Martin and Moyce, "An Experimental Study of the Collapse of Liquid Columns on a Rigid Horizontal
// Plane", 1952: a column of width a and height 2a. Their time is t sqrt(2 g / a), and their front x
// / a.
TEST_F(Fluid, ADamBreaksFrontFollowsThePublishedCurve) {
    start({{"count", "18432"},
           {"tank", "4,1.5,0.5"},
           {"fill", 0.1875},
           {"dam", 1.0},
           {"substeps", "8"}});
    constexpr double width = 0.75;
    long steps = 0;
    for (const auto& [time, front] :
         {std::pair{0.849, 1.245},
          {1.212, 1.443},  // NOLINT(modernize-use-std-numbers): a measurement

          {1.602, 1.884},
          {2.283, 2.689},
          {2.950, 3.728},
          {3.598, 4.528}}) {
        const long until = std::lround(60 * time / std::sqrt(2 * 9.81 / width));
        std::vector<double> places;
        for (const Drop& drop : after(static_cast<int>(until - std::exchange(steps, until)))) {
            places.push_back(drop.place.x + 2);
        }
        // Simulations run ahead of the experiment, whose gate took time to lift.
        EXPECT_NEAR(percentile(places, 0.995) / width, front, 0.15 * front) << time;
    }
}

TEST_F(Fluid, BothKindsOfAtomicsGiveTheSameWater) {
    const auto middle_with = [&](const char* atomics) {
        start({{"count", "5000"}, {"atomics", atomics}});
        return mean_place(after(30), [](const Drop&) { return true; });
    };
    const dvec3 shared = middle_with("shared");
    EXPECT_GT(shared.x, -1.0);
    EXPECT_LT(glm::distance(shared, middle_with("global")), 1e-6);
}

TEST_F(Fluid, NoLegalSettingGivesANaN) {
    const auto params = host::find_scene("fluid").make_params();
    Random random{8, 0};
    for (int round = 0; round < 14; ++round) {
        std::vector<Setting> settings{
            {"count", round < 2 ? std::to_string(round) : "2000"},
            {"substeps", round % 2 == 0 ? "1" : "7"},
            {"obstacle", round % 3 == 0 ? "quad" : "torus"},
            {"tank", std::array{"8,0.5,0.5", "0.5,8,0.5", "0.5,0.5,0.5"}.at(random.bits() % 3)}};
        for (const char* const name : {"tilt", "waves", "period", "obstacle_size", "viscosity",
                                       "pour", "fill", "dam", "gravity"}) {
            const Range range = params->at(name).spec.range;
            settings.push_back({name, random.unit() < 0.5F ? range.min : range.max});
        }
        start(settings);
        for (const Drop& drop : after(25)) {
            ASSERT_LT(glm::length(drop.place), 5) << round;
            ASSERT_LT(glm::length(drop.velocity), 1000) << round;
        }
    }
}

TEST_F(Fluid, ThePointerDragsTheWaterAlongAndLeavesTheSkyToTheCamera) {
    start({{"count", "3000"},
           {"start", "still"},
           {"camera.eye", "0,0.3,5"},
           {"camera.target", "0,0.3,0"}});
    stage.scene().input({.ray = dvec3{0, 1, -1}, .pressed = true, .held = true});
    EXPECT_FALSE(stage.scene().takes_left_button());
    std::vector<Drop> drops;
    for (int i = 0; i < 15; ++i) {
        stage.scene().input({.ray = dvec3{0.01 * i, 0, -1}, .pressed = i == 0, .held = true});
        drops = after(1);
    }
    EXPECT_TRUE(stage.scene().takes_left_button());
    EXPECT_GT(std::ranges::count_if(drops, [](const Drop& drop) { return drop.velocity.x > 1; }),
              100);
}

}  // namespace
}  // namespace myriad::test
