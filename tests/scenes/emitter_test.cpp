#include "emitter/pool.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

using emitter::State;

class Emitter : public GpuTest {
protected:
    Emitter() : GpuTest{true} {}

    /// One emitter at (0, 5, 0), whose particles all do the same and feel nothing.
    void load_plain(const std::vector<Setting>& settings) {
        std::vector<Setting> all{
            {"capacity", "1000"},   {"rate", 0.0},      {"lifetime", 10.0}, {"variety", 0.0},
            {"emitters", "0,5,0"},  {"shape", "point"}, {"spread", 0.0},    {"speed", 0.0},
            {"speed_variety", 0.0}, {"drag", 0.0},      {"curl", 0.0},      {"gravity", "0,0,0"},
            {"burst_every", 60.0}};
        all.insert(all.end(), settings.begin(), settings.end());
        load("emitter", all);
    }

    void advance(int steps) { stage.frame({.size = {16, 16}, .steps = steps, .rasterise = false}); }

    template <class T>
    std::vector<T> contents(std::string_view buffer, std::size_t column = 0) {
        const gpu::Array& array = *stage.scene().buffer(buffer).sections[0][column];
        std::vector<T> elements(array.size());
        array.read_back(0, std::as_writable_bytes(std::span{elements}));
        return elements;
    }

    std::vector<State> living() {
        std::vector<State> states = contents<State>("particles");
        std::erase_if(states, [](const State& state) { return state.age < 0; });
        return states;
    }

    /// Each slot must be on exactly one list, and on the right one.
    void expect_sound_lists(std::size_t capacity) {
        const auto states = contents<State>("particles");
        const auto alive = contents<std::uint32_t>("lists", 0);
        const auto dead = contents<std::uint32_t>("lists", 1);
        std::vector<int> listed(capacity);
        std::size_t first = 0;
        for (const emitter::Ledger& page : contents<emitter::Ledger>("ledgers")) {
            ASSERT_EQ(page.alive + page.dead, page.slots);
            for (std::size_t i = 0; i < page.slots; ++i) {
                const std::size_t slot = first + (i < page.alive ? alive : dead)[first + i];
                ++listed.at(slot);
                ASSERT_EQ(states[slot].age >= 0, i < page.alive);
            }
            first += page.slots;
        }
        EXPECT_EQ(first, capacity);
        EXPECT_EQ(std::ranges::count(listed, 1), capacity);
    }

    bool panel_says(const std::string& label) {
        return std::ranges::count(stage.scene().readouts(), label, &host::Readout::label) > 0;
    }
};

TEST_F(Emitter, AliveAndDeadMakeTheCapacityOverALongRunPastSaturationToo) {
    load_plain({{"capacity", "3001"},
                {"lifetime", 0.5},
                {"variety", 0.9},
                {"speed", 1.0},
                {"children", "3"},
                {"fertility", 0.3},
                {"child.lifetime", 0.2},
                {"child.trail", 0.05}});
    for (const double rate : {700.0, 1e9, 9000.0, 0.0, 2000.0}) {
        stage.set({{"rate", rate}});
        for (int round = 0; round < 15; ++round) {
            advance(13);
            expect_sound_lists(3001);
        }
        EXPECT_EQ(living().size() == 3001, rate > 5000) << rate;
        EXPECT_EQ(living().empty(), rate == 0) << rate;
        EXPECT_EQ(panel_says("Saturated"), rate > 5000) << rate;
    }
}

TEST_F(Emitter, EachPageKeepsSoundLists) {
    const std::size_t capacity = gpu::page_items(device.limits()) + 300'001;
    load_plain({{"capacity", std::to_string(capacity)},
                {"rate", 600'000.0},
                {"lifetime", 0.1},
                {"variety", 0.5}});
    advance(9);
    expect_sound_lists(capacity);
    run(1, {8, 8});
    EXPECT_EQ(counters().instances, living().size());
    EXPECT_NEAR(static_cast<double>(living().size()), 45'000, 500);
}

TEST_F(Emitter, BenchTimesAFullPoolHoweverFewItsFrames) {
    load_plain({{"rate", 300.0}, {"lifetime", 2.0}});
    for (int frame = 0; frame < 2; ++frame) {
        stage.frame({.size = {16, 16}, .pace = host::Pace::budgeted});
    }
    EXPECT_NEAR(static_cast<double>(living().size()), 600, 6);
}

TEST_F(Emitter, FlightMatchesTheClosedFormWithAndWithoutDrag) {
    const dvec3 launch{3, 4, 0};
    const dvec3 gravity{0, -9.8, 1};
    for (const double drag : {0.0, 0.7, 15.0}) {
        load_plain({{"rate", 100.0},
                    {"direction", launch},
                    {"speed", 5.0},
                    {"gravity", gravity},
                    {"drag", drag}});
        advance(120);
        EXPECT_EQ(living().size(), 200);
        for (const State& state : living()) {
            const double t = state.age;
            const dvec3 way = drag == 0 ? launch * t + gravity * t * t / 2.0
                                        : gravity / drag * t + (launch - gravity / drag) *
                                                                   (1 - std::exp(-drag * t)) / drag;
            ASSERT_LT(glm::distance(dvec3{state.position}, dvec3{0, 5, 0} + way), 1e-3) << drag;
        }
    }
}

TEST_F(Emitter, RateAndCapacityChangeWithoutARestart) {
    load_plain({{"rate", 600.0}});
    advance(30);
    for (const std::size_t capacity : {5000U, 400U, 100U}) {
        stage.set({{"capacity", std::to_string(capacity)}, {"rate", 0.0}});
        advance(1);
        expect_sound_lists(capacity);
        EXPECT_EQ(living().size(), std::min<std::size_t>(capacity, 300));
        EXPECT_GT(std::ranges::max(living(), {}, &State::age).age, 0.49F);
    }
}

TEST_F(Emitter, CountsTheLivingAndReadsNothingBack) {
    load_plain({{"rate", 600.0}, {"burst", "50"}, {"burst_every", 0.1}, {"ground", true}});
    for (const char* const draw : {"instanced", "geometry", "compute"}) {
        stage.set({{"draw", draw}});
        run(6, {32, 32});
        EXPECT_EQ(counters().readback_bytes, 0);
        EXPECT_EQ(counters().instances, std::lround(stage.time() * 1100));
    }
}

TEST_F(Emitter, NothingAtAllIsNoTrouble) {
    for (const Setting& nothing : std::vector<Setting>{
             {"capacity", "0"}, {"lifetime", 0.0}, {"rate", 0.0}, {"emitters", ""}}) {
        for (const char* const blend : {"additive", "sorted"}) {
            load_plain({{"rate", 500.0}, {"blend", blend}, nothing});
            run(2, {16, 16});
            EXPECT_EQ(counters().instances, 0) << nothing.key;
        }
    }
}

TEST_F(Emitter, BodiesOnTopOfEachOtherGiveNoNaN) {
    load_plain({{"burst", "100"},
                {"emitters", "0,0,0"},
                {"attractors", "0,0,0"},
                {"vortices", "0,0,0"},
                {"spheres", "0,0,0"},
                {"walls", "0,0,0"},
                {"direction", "0,0,0"},
                {"curl", 1.0}});
    advance(20);
    for (const State& state : living()) {
        ASSERT_TRUE(std::isfinite(glm::dot(state.position, state.velocity)));
    }
}

TEST_F(Emitter, ShapesStartParticlesOnTheirSurfaces) {
    const auto starts = [&](const char* shape) {
        load_plain({{"burst", "500"},
                    {"shape", shape},
                    {"radius", 2.0},
                    {"mesh", "cube"},
                    {"spread", 30.0},
                    {"speed", 1e-3}});
        advance(1);
        std::vector<State> states = living();
        std::ranges::for_each(states, [](State& state) { state.position.y -= 5; });
        return states;
    };
    for (const State& state : starts("sphere")) {
        ASSERT_NEAR(glm::length(state.position), 2, 1e-3);
    }
    for (const State& state : starts("mesh")) {
        const vec3 reach = glm::abs(state.position);
        ASSERT_NEAR(std::max({reach.x, reach.y, reach.z}), 2, 1e-3);
    }
    for (const State& state : starts("cone")) {
        ASSERT_NEAR(glm::normalize(state.velocity).y,
                    std::cos(glm::radians(15.0F) * glm::length(state.position)), 1e-3);
    }
}

TEST_F(Emitter, AttractorsPullAndVorticesSweepAround) {
    load_plain({{"burst", "1"}, {"attractors", "0,9,0"}, {"vortices", "-2,0,0"}});
    advance(2);
    const vec3 velocity = living().at(0).velocity;
    EXPECT_GT(velocity.y, 0.01F);
    EXPECT_LT(velocity.z, -0.01F);
    EXPECT_NEAR(velocity.x, 0, 1e-3);
}

TEST_F(Emitter, CurlNoiseHasNoDivergence) {
    const gpu::Program& kernel = device.program({{scratch.write("slopes.comp", R"(#version 450 core
        #include "lib/curl_noise.glsl"
        layout(local_size_x = 64) in;
        layout(std430) buffer Slopes { vec4 slopes[]; };
        void main() {
            uint i = gl_LocalInvocationID.x;
            for (int axis = 0; axis < 3; ++axis) {
                vec3 at = vec3(0.1, 0.07, -0.05) * float(i), nudge = mat3(0.01)[axis];
                slopes[i][axis] = (curl_noise(at + nudge, 1.0) - curl_noise(at - nudge, 1.0))[axis] / 0.02;
            }
        })")}});
    gpu::ArrayOf<vec4> slopes{device, "Slopes", 64};
    gpu::dispatch(device, kernel, 64, {gpu::write(slopes)});
    float steepest = 0;
    for (const vec4 slope : slopes.to_vector()) {
        EXPECT_NEAR(slope.x + slope.y + slope.z, 0, 0.02);
        steepest = std::max(steepest, slope.x);
    }
    EXPECT_GT(steepest, 1);
}

TEST_F(Emitter, ParticlesBounceOffPlanesSpheresAndTheDepthBuffer) {
    // Down at 6 a second, and back up at half that. The basin's water is only in the depth buffer.
    const std::vector<std::vector<Setting>> obstacles{{{"ground", true}},
                                                      {{"walls", "0,-0.1,0"}},
                                                      {{"spheres", "0,0,3"}},
                                                      {{"scenery", "basin"},
                                                       {"depth_bounce", true},
                                                       {"solid", false},
                                                       {"camera.eye", "0,9,6"},
                                                       {"camera.target", "0,0,3"}}};
    for (std::vector<Setting> settings : obstacles) {
        settings.insert(settings.end(), {{"emitters", "0,1.5,3"},
                                         {"lean", 0.0},
                                         {"burst", "5"},
                                         {"direction", "0,-1,0"},
                                         {"speed", 6.0},
                                         {"bounce", 0.5}});
        load_plain(settings);
        run(20, {48, 48});
        for (const State& state : living()) {
            ASSERT_LT(glm::distance(state.velocity, vec3{0, 3, 0}), 0.05F) << settings[0].key;
        }
    }
}

TEST_F(Emitter, FastParticlesBounceOffSceneryThatTheCameraCannotSee) {
    // The file's cube stands on the ground, and is 4 units across.
    const io::Path cube = scratch.write(
        "cube.obj", "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 1 0\nv 1 1 0\nv 1 1 1\nv 0 1 1\n"
                    "f 1 2 3 4\nf 8 7 6 5\nf 5 6 2 1\nf 6 7 3 2\nf 7 8 4 3\nf 8 5 1 4\n");
    for (const bool solid : {true, false}) {
        load_plain({{"scenery", cube.string()},
                    {"solid", solid},
                    {"emitters", "0.3,9,0.2"},
                    {"burst", "5"},
                    {"direction", "0,-1,0"},
                    {"speed", 90.0},
                    {"bounce", 0.5},
                    {"camera.target", "0,0,99"}});
        advance(12);
        ASSERT_EQ(living().size(), 5);
        for (const State& state : living()) {
            // A GPU filters textures with 8-bit weights, which tilts the normal by a degree or so.
            EXPECT_LT(glm::distance(state.velocity, vec3{0, solid ? 45 : -90, 0}), 2.5F);
        }
    }
}

TEST_F(Emitter, TheHeadStartIsThereInTheFirstFrameWithDepthBounce) {
    load_plain({{"rate", 100.0}, {"head_start", 2.0}, {"depth_bounce", true}, {"ground", true}});
    run(1, {32, 32});
    EXPECT_NEAR(static_cast<double>(living().size()), 202, 2);
    EXPECT_LE(counters().instances, 205);
}

TEST_F(Emitter, MeshParticlesAreTheLivingParentsAndCastShadows) {
    const auto picture = [&](bool shadows) {
        load_plain({{"particle_mesh", "sphere"},
                    {"burst", "3"},
                    {"emitters", "0,2,0"},
                    {"size", 1.0},
                    {"color", "0:#ff0000 1:#ff0000"},
                    {"sky", "day"},
                    {"ground", true},
                    {"shadows", shadows},
                    {"camera.eye", "0,2,6"},
                    {"camera.target", "0,2,0"}});
        return run(2, {200, 200});
    };
    const io::Image lit = picture(false);
    EXPECT_EQ(counters().instances_drawn, 3);
    EXPECT_EQ(counters().readback_bytes, 0);
    const double radius = 100 * 0.5 / 6 / std::tan(glm::radians(22.5));
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(
                    lit.pixels, [](u8vec4 pixel) { return pixel.r > 1.6 * pixel.g; })),
                std::numbers::pi * radius * radius, 130);
    EXPECT_GT(count_different(lit, picture(true), 10), 100);
}

TEST_F(Emitter, ChildrenHaveTheirOwnSpriteAndBlendAndTakeTheLight) {
    io::Image green{{4, 4}};
    std::ranges::fill(green.pixels, u8vec4{0, 255, 0, 255});
    io::save_image(scratch.folder() / "green.png", green);
    const auto middle = [&](std::vector<Setting> settings) {
        settings.insert(settings.begin(),
                        {{"burst", "1"},
                         {"lifetime", 0.02},
                         {"children", "1"},
                         {"child.lifetime", 60.0},
                         {"child.speed", 0.0},
                         {"child.size", 3.0},
                         {"lit_for_rate", 0.0},
                         {"camera.target", "0,5,0"},
                         {"sky", "winter"},
                         {"child.sprite", (scratch.folder() / "green.png").string()}});
        load_plain(settings);
        return run(5, {32, 32}).pixels[(16 * 32) + 16];
    };
    EXPECT_GT(middle({}).b, 100);  // added to the sky
    EXPECT_EQ(middle({}).g, middle({{"blend", "sorted"}, {"child.blend", "additive"}}).g);
    EXPECT_LT(middle({{"child.blend", "sorted"}}).b, 55);
    EXPECT_GT(middle({{"child.blend", "sorted"}, {"child.lit", 1.0}}).g, 180);
    EXPECT_LT(middle({{"child.blend", "sorted"}, {"child.lit", 1.0}, {"sky", "space"}}).g, 40);
}

TEST_F(Emitter, DeathsGiveBirthWhereTheyHappen) {
    load_plain({{"burst", "10"},
                {"lifetime", 0.5},
                {"speed", 4.0},
                {"children", "7"},
                {"inherit", 0.0},
                {"child.speed", 0.0}});
    advance(35);
    EXPECT_EQ(living().size(), 70);
    for (const State& state : living()) {
        ASSERT_NEAR(state.position.y, 7, 0.07);
    }
    advance(70);
    EXPECT_TRUE(living().empty());  // children have none of their own
}

TEST_F(Emitter, ATrailCoversTheLastStretchOfTheWay) {
    load_plain({{"burst", "1"}, {"speed", 6.0}, {"trail", 0.245}});
    advance(40);
    const std::vector<State> states = living();
    EXPECT_EQ(states.size(), 16);
    const auto [low, high] =
        std::ranges::minmax(states, {}, [](const State& state) { return state.position.y; });
    EXPECT_NEAR(high.position.y - low.position.y, 1.45F, 0.01F);
}

TEST_F(Emitter, ColourAndSizeFollowAge) {
    load_plain({{"burst", "1"},
                {"brightness", 1.0},
                {"lifetime", 1.0},
                {"size", 2.0},
                {"growth", "0:0 1:1"},
                {"color", "0.4:#ff0000 0.6:#0000ff"},
                {"lit_for_rate", 0.0},
                {"camera.target", "0,5,0"}});
    stage.host().look() = {.background = vec3{0}, .tone_mapping = false};
    advance(19);
    const io::Image young = run();
    const float young_age = living().at(0).age;
    advance(29);
    const io::Image old = run();
    EXPECT_EQ(young.at(80, 60).b + old.at(80, 60).r, 0);
    EXPECT_NEAR(std::sqrt(static_cast<double>(count_covered(old)) /
                          static_cast<double>(count_covered(young))),
                living().at(0).age / young_age, 0.2);
}

TEST_F(Emitter, DraggingAnEmitterMovesItAcrossTheView) {
    load_plain({{"camera.eye", "0,5,10"}, {"camera.target", "0,5,0"}});
    stage.scene().input({.ray = glm::normalize(dvec3{3, 0, -10})});
    EXPECT_FALSE(stage.scene().takes_left_button());
    stage.scene().input({.ray = dvec3{0, 0, -1}, .pressed = true, .held = true});
    stage.scene().input({.ray = glm::normalize(dvec3{3, -1, -10}), .held = true});
    EXPECT_TRUE(stage.scene().takes_left_button());
    run(2, {16, 16});
    EXPECT_EQ(to_text(stage.params().at("emitters").value()), "3,4,0");
    stage.set({{"rate", 60.0}});
    advance(1);
    EXPECT_EQ(living().at(0).position, vec3(3, 4, 0));
}

}  // namespace
}  // namespace myriad::test
