#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class Gravity : public MinimumGpuTest {
protected:
    struct Body {
        dvec3 place;
        double mass;
        dvec3 velocity;
    };

    void start(std::vector<Setting> settings) {
        settings.insert(settings.begin(), {"tracers", "0"});
        load("gravity", settings);
    }

    std::vector<Body> after(int steps, const std::string& buffer = "Bodies") {
        stage.frame({.size = {8, 8}, .steps = steps});
        std::vector<Body> bodies;
        for (const std::vector<float>& row : dump(buffer)) {
            bodies.push_back({{row[0], row[1], row[2]}, row[3], {row[4], row[5], row[6]}});
        }
        return bodies;
    }

    /// The velocity after one leapfrog step, in double precision.
    static dvec3 kicked(const Body& body, const std::vector<Body>& all) {
        dvec3 velocity = body.velocity;
        for (const Body& other : all) {
            const dvec3 to = other.place - body.place + (other.velocity - body.velocity) / 120.0;
            velocity += other.mass * to / std::pow(glm::dot(to, to) + 0.04, 1.5) / 60.0;
        }
        return velocity;
    }
};

TEST_F(Gravity, EveryKernelGivesNewtonsPull) {
    const auto params = host::find_scene("gravity").make_params();
    for (const std::string& kernel : params->at("kernel").spec.choices) {
        start({{"count", "301"}, {"kernel", kernel}});
        const std::vector<Body> before = after(0);
        const std::vector<Body> now = after(1);
        for (std::size_t i = 0; i < now.size(); ++i) {
            ASSERT_LT(glm::distance(now[i].velocity, kicked(before[i], before)), 2e-5)
                << kernel << ' ' << i;
        }
    }
}

TEST_F(Gravity, TracersFeelTheSamePullAndGiveNone) {
    start({{"count", "300"}, {"tracers", "70"}, {"pullers", "300"}});
    const std::vector<Body> bodies = after(0);
    const std::vector<Body> before = after(0, "Tracers");
    const std::vector<Body> now = after(1, "Tracers");
    for (std::size_t i = 0; i < now.size(); ++i) {
        ASSERT_LT(glm::distance(now[i].velocity, kicked(before[i], bodies)), 2e-5) << i;
    }
    EXPECT_LT(glm::distance(after(0)[5].velocity, kicked(bodies[5], bodies)), 2e-5);
}

TEST_F(Gravity, TwoBodiesFollowKeplersEllipse) {
    start({{"count", "2"}, {"start", "planets"}, {"softening", 0.001}});
    const std::vector<Body> first = after(0);
    const dvec3 place = first[1].place - first[0].place;
    const dvec3 velocity = first[1].velocity - first[0].velocity;
    const double mass = first[0].mass + first[1].mass;
    const double axis = 1 / ((2 / glm::length(place)) - (glm::dot(velocity, velocity) / mass));
    const dvec3 eccentricity =
        (glm::cross(velocity, glm::cross(place, velocity)) / mass) - glm::normalize(place);
    const double period = 2 * std::numbers::pi * std::sqrt(axis * axis * axis / mass);
    stage.set({{"pace", period * 60 / 1000}});  // an orbit in 1,000 steps
    dvec3 now{0};
    for (int tenth = 0; tenth < 10; ++tenth) {
        const std::vector<Body> bodies = after(100);
        now = bodies[1].place - bodies[0].place;
        EXPECT_NEAR(glm::length(now) + glm::length(now + 2 * axis * eccentricity), 2 * axis,
                    2e-3 * axis);
    }
    EXPECT_LT(glm::distance(now, place), 5e-3 * axis);
}

TEST_F(Gravity, ACollisionKeepsItsMomentumAndEnergy) {
    const auto totals = [](const std::vector<Body>& bodies) {
        glm::dvec4 sums{0};  // the momentum, and the energy
        for (const Body& body : bodies) {
            sums +=
                body.mass * glm::dvec4{body.velocity, glm::dot(body.velocity, body.velocity) / 2};
            for (const Body* other = bodies.data(); other != &body; ++other) {
                sums.w -= body.mass * other->mass /
                          std::hypot(glm::distance(body.place, other->place), 0.2);
            }
        }
        return sums;
    };
    start({{"count", "200"}});
    const glm::dvec4 before = totals(after(0));
    const glm::dvec4 later = totals(after(600));
    EXPECT_LT(glm::distance(dvec3{before}, dvec3{later}), 1e-4);
    EXPECT_NEAR(later.w / before.w, 1, 2e-3);
}

}  // namespace
}  // namespace myriad::test
