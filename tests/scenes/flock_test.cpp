#include "support/gpu_fixture.hpp"

#include <set>

namespace myriad::test {
namespace {

using Flock = MinimumGpuTest;

vec3 boid_position(const std::vector<float>& row) {
    return {row[0], row[1], row[2]};
}

vec3 boid_heading(const std::vector<float>& row) {
    return glm::normalize(vec3{row[3], row[4], row[5]});
}

/// The mean cosine between the headings of boids that are close, found by brute force.
float agreement(const std::vector<std::vector<float>>& boids) {
    float sum = 0;
    float pairs = 0;
    for (const std::vector<float>& a : boids) {
        for (const std::vector<float>& b : boids) {
            if (&a != &b && glm::distance(boid_position(a), boid_position(b)) < 2.5F) {
                sum += glm::dot(boid_heading(a), boid_heading(b));
                ++pairs;
            }
        }
    }
    return sum / pairs;
}

TEST_F(Flock, AlignmentMakesNeighboursFlyAlike) {
    const auto after_a_while = [&](double alignment) {
        load("flock", {{"count", "600"}, {"alignment", alignment}});
        stage.frame({.size = {16, 16}, .steps = 200, .rasterise = false});
        return agreement(dump("boids"));
    };
    EXPECT_LT(1 - after_a_while(6), (1 - after_a_while(0)) / 2);
}

TEST_F(Flock, CoincidentBoidsPartWithoutANaNAndNoneIsLost) {
    load("flock", {{"count", "3000"}, {"spread", 0.0}});
    stage.frame({.size = {16, 16}, .steps = 30, .rasterise = false});
    std::set<float> ids;
    std::set<float> places;
    for (const std::vector<float>& row : dump("boids")) {
        ASSERT_TRUE(std::isfinite(glm::dot(boid_position(row), boid_heading(row))));
        ids.insert(row[6]);
        places.insert(row[0]);
    }
    EXPECT_EQ(ids.size(), 3000);
    EXPECT_GT(places.size(), 2900);

    load("flock", {{"count", "0"}});
    run(2, {16, 16});
    EXPECT_EQ(counters().instances, 0);
}

TEST_F(Flock, ABoidFacesItsWayAndBeatsItsWings) {
    // Three times as wide as it is long, seen from above with its heading up the picture.
    const std::string wing = scratch.write("wing.obj", "v 0 0 1\nv 3 0 -1\nv -3 0 -1\nf 1 2 3\n");
    load("flock", {{"count", "1"}, {"mesh", wing}, {"wander", 0.0}, {"spread", 0.0}});  // no bank
    stage.host().look() = {.background = vec3{1, 0, 1}};
    std::set<std::size_t> areas;
    for (int look = 0; look < 4; ++look) {
        stage.frame({.size = {16, 16}, .steps = 3, .rasterise = false});
        const std::vector<float> boid = dump("boids").at(0);
        const dvec3 place = boid_position(boid);
        stage.set({{"camera.target", place},
                   {"camera.eye", place + dvec3{0, 2, 0}},
                   {"camera.up", dvec3{boid_heading(boid)}}});
        stage.frame({.size = {100, 100}, .steps = 0});
        const io::Image image = stage.renderer().read_picture();
        EXPECT_NE(image.at(60, 56), image.at(0, 0));
        EXPECT_EQ(image.at(60, 44), image.at(0, 0));
        areas.insert(count_covered(image) / 20);
    }
    EXPECT_GT(areas.size(), 1);
}

}  // namespace
}  // namespace myriad::test
