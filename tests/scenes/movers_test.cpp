#include "core/random.hpp"
#include "inspect/inspector.hpp"
#include "support/gpu_fixture.hpp"

#include <set>

namespace myriad::test {
namespace {

using Movers = MinimumGpuTest;

/// Parameter: `update`.
class MoversInEachStyle : public MinimumGpuTest, public testing::WithParamInterface<const char*> {
protected:
    void advance(int steps) { stage.frame({.size = {16, 16}, .steps = steps, .rasterise = false}); }

    [[nodiscard]] std::string count_caption() {
        return stage.scene().captions(stage.statistics()).back().title;
    }
};

dvec3 mover_position(const std::vector<float>& matrix) {
    return {matrix[3], matrix[7], matrix[11]};
}

/// Bouncing between two walls is a straight flight, folded up: a triangle wave.
dvec3 folded_flight(std::uint32_t number, double time) {
    Random random{1, number};
    const auto draw = [&] {
        return (dvec3{random.unit(), random.unit(), random.unit()} * 40.0) - 20.0;
    };
    const dvec3 start = draw();
    const dvec3 straight = start + (draw() * time);
    return glm::abs(glm::mod(straight - 20.0, 80.0) - 40.0) - 20.0;
}

TEST_P(MoversInEachStyle, FollowTheClosedFormThroughSeveralBounces) {
    for (const char* const mesh : {"sphere", "sprite"}) {
        load("movers", {{"update", GetParam()}, {"count", "1201"}, {"mesh", mesh}});
        advance(300);
        const std::vector<std::vector<float>> rows = dump("matrices");
        ASSERT_EQ(rows.size(), 1201);
        for (std::uint32_t i = 0; i < rows.size(); ++i) {
            ASSERT_LT(glm::distance(mover_position(rows[i]), folded_flight(i, 5)), 2e-3) << i;
        }
    }
}

TEST_P(MoversInEachStyle, GiveThePictureThatEntitiesDo) {
    const auto picture = [&](const char* update, const char* raster) {
        load("movers", {{"update", update},
                        {"count", "300"},
                        {"mesh", "cube"},
                        {"size", 3.0},
                        {"raster", raster}});
        advance(20);
        return run();
    };
    const io::Image expected = picture("ecs", "hardware");
    EXPECT_LT(count_different(picture(GetParam(), "hardware"), expected), 10);
    EXPECT_EQ(counters().draw_calls, 1);
    EXPECT_EQ(counters().upload_bytes, std::string{GetParam()} == "gpu" ? 0 : 300 * 12);
    EXPECT_LT(count_different(picture(GetParam(), "compute"), expected, 4), 40);
}

TEST_P(MoversInEachStyle, EachSpriteKeepsItsOwnTime) {
    load("movers:sprites", {{"update", GetParam()}, {"count", "900"}});
    advance(0);
    const std::vector<std::vector<float>> before = dump("animations");
    advance(60);
    const std::vector<std::vector<float>> after = dump("animations");
    std::set<std::pair<int, float>> cells;
    for (std::size_t i = 0; i < 900; ++i) {
        const float frame = after.at(i)[0];
        ASSERT_NEAR(std::remainder(before.at(i)[0] + before[i][1] - frame, 8), 0, 1e-3);
        cells.emplace(static_cast<int>(std::floor(frame)), after[i][2]);
    }
    EXPECT_EQ(cells.size(), 8 * 4);
}

TEST_P(MoversInEachStyle, AHeldButtonCreatesOneAFrameAndTheOtherDestroysAll) {
    load("movers:counter", {{"update", GetParam()}, {"speed", 0.0}});
    const dvec3 aim = dvec3{0, 5, 0} - stage.params().camera().eye;
    const auto hold = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            stage.scene().input({.ray = aim, .held = true});
            stage.frame({.size = {16, 16}, .steps = (frame + 1) % 2 * 2});  // steps aren't frames
        }
        run(1, {16, 16});
    };
    hold(7);
    EXPECT_EQ(count_caption(), "Count: 107");
    EXPECT_LT(glm::distance(mover_position(dump("matrices").at(106)), dvec3{0, 5, 0}), 1.5);

    stage.scene().input({.right_pressed = true});
    hold(0);
    EXPECT_EQ(count_caption(), "Count: 0");
    EXPECT_EQ(counters().instances, 0);
    EXPECT_THAT(dump("matrices"), testing::IsEmpty());

    stage.host().systems().enable("count", false);
    hold(3);
    EXPECT_EQ(counters().instances, 3);
    EXPECT_EQ(count_caption(), "Count: 0");
}

TEST_P(MoversInEachStyle, AClickedOneIsFollowedInFlight) {
    for (const char* const mesh : {"sphere", "sprite"}) {
        const dvec3 start = folded_flight(7, 0);
        load("movers", {{"update", GetParam()},
                        {"count", "20"},
                        {"mesh", mesh},
                        {"camera.eye", start + dvec3{0, 0, 2}},
                        {"camera.target", start}});
        inspect::Inspector inspector{stage};
        inspector.pick({0.52, 0.47});
        inspector.frame({.size = {16, 16}, .steps = 0});
        inspector.ask_to_follow();
        inspector.frame({.size = {16, 16}, .steps = 60});
        const inspect::Followed followed = inspector.followed().value();
        EXPECT_EQ(followed.index, 7);
        EXPECT_LT(glm::distance(followed.bounds.center, folded_flight(7, 1)), 2e-3);
    }
}

INSTANTIATE_TEST_SUITE_P(Update, MoversInEachStyle,
                         testing::Values("objects", "ecs", "ecs-parallel", "gpu"));

TEST_F(Movers, TheDefaultIsOneTableOfClonesSpreadEvenlyOverTheBox) {
    load("movers");
    ecs::World& world = stage.host().world();
    EXPECT_EQ(world.size(), 11'451);
    std::set<const ecs::Archetype*> tables;
    for (const ecs::ChunkView& chunk : world.chunks({})) {
        tables.insert(&chunk.archetype());
    }
    EXPECT_EQ(tables.size(), 1);

    stage.frame({.size = {16, 16}, .steps = 0, .rasterise = false});
    std::array<int, 4> quarters{};
    for (const std::vector<float>& row : dump("matrices")) {
        for (const float along : {row[3], row[7], row[11]}) {
            ++quarters.at(static_cast<std::size_t>(std::floor((along + 20) / 10)));
        }
    }
    for (const int count : quarters) {
        EXPECT_NEAR(count, 3 * 11'451 / 4.0, 300);
    }
}

TEST_F(Movers, AllStayInViewAndTheMillionsAreThreePixelsWide) {
    for (const std::string name : {"movers", "movers:million-cubes", "movers:million-sprites"}) {
        stage.expect_size({1920, 1080});
        load(name, {{"count", "1"}});
        const render::Camera camera = stage.params().camera();
        const dvec3 reach = std::get<dvec3>(stage.params().at("reach").value());
        for (int corner = 0; corner < 8; ++corner) {
            const dvec3 side{corner % 2, corner / 2 % 2, corner / 4};
            const dvec3 seen = ((((side * 2.0) - 1.0) * reach) - camera.eye) * camera.axes();
            EXPECT_LT(std::abs(seen.y), -seen.z * camera.half_height()) << name;
            EXPECT_LT(std::abs(seen.x), -seen.z * camera.half_height() * 16 / 9) << name;
        }
        const double pixels = std::get<double>(stage.params().at("size").value()) * 540 /
                              (glm::length(camera.eye) * camera.half_height());
        EXPECT_TRUE(name == "movers" || std::abs(pixels - 3) < 0.1) << name << ' ' << pixels;
    }
}

TEST_F(Movers, WithoutTheSystemThatBouncesThemTheyLeave) {
    load("movers", {{"count", "100"}});
    stage.host().systems().enable("bounce", false);
    stage.frame({.size = {16, 16}, .steps = 600, .rasterise = false});
    EXPECT_GT(std::ranges::count_if(dump("matrices"),
                                    [](const auto& row) { return std::abs(row[3]) > 20; }),
              80);
}

TEST_F(Movers, ASpriteShowsItsCellOfTheSheet) {
    const io::Image sheet = io::load_image(host::Host::asset("sprites/butterflies.png"));
    load("movers", {{"mesh", "sprite"}, {"count", "1"}, {"speed", 0.0}, {"size", 2.0}});
    stage.host().look() = {.background = vec3{0}, .tone_mapping = false};
    run(1, {16, 16});
    const dvec3 place = mover_position(dump("matrices").at(0));
    stage.set(
        {{"camera.target", place}, {"camera.eye", place + dvec3{0, 0, 1}}, {"camera.fov", 90.0}});
    for (int look = 0; look < 3; ++look) {
        const io::Image image = run(6, {128, 128});  // a pixel for each texel
        const std::vector<float> animation = dump("animations").at(0);
        const ivec2 corner = 128 * ivec2{animation[0], animation[2]};
        io::Image cell{{128, 128}};
        for (int i = 0; i < 128 * 128; ++i) {
            const u8vec4 texel = sheet.at(corner.x + (i % 128), corner.y + (i / 128));
            cell.at(i % 128, i / 128) = texel.a < 128 ? u8vec4{0} : texel;
        }
        EXPECT_LT(count_different(image, cell, 8), 100);
    }
}

}  // namespace
}  // namespace myriad::test
