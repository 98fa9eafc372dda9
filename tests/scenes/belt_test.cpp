#include "core/lists.hpp"
#include "render/geometry/builtin_meshes.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

/// Parameter: the limits.
class Belt : public GpuTest, public testing::WithParamInterface<bool> {
protected:
    Belt() : GpuTest{GetParam()} {}

    /// Six frames of the flight, a second apart, and how many rocks each drew.
    std::pair<std::vector<io::Image>, std::vector<std::uint64_t>>
    flight(const std::vector<Setting>& settings) {
        stage.load(host::resolve_target("belt")
                       .with({{"count", "20000"},
                              {"journey", "0.2"},
                              {"mesh", "rock"},
                              {"shadows", false},
                              {"post", false}})
                       .with(settings));
        std::pair<std::vector<io::Image>, std::vector<std::uint64_t>> frames;
        for (int i = 0; i < 6; ++i) {
            stage.frame({.size = {200, 112}, .steps = 60});
            stage.finish();
            frames.first.push_back(stage.renderer().read_picture());
            frames.second.push_back(counters().instances_drawn);
        }
        return frames;
    }

    /// Pixels with a rock in them, in the same frames.
    std::vector<std::size_t> rock_pixels() {
        std::vector<std::size_t> counts;
        for (const io::Image& image : flight({{"view", "overdraw"}}).first) {
            counts.push_back(count_different(image, io::Image{image.size}, 0));
        }
        return counts;
    }
};

TEST_P(Belt, CullingAndEitherRasteriserKeepThePictureThroughoutTheFlight) {
    const std::vector<std::size_t> covered = rock_pixels();
    const auto [all, all_drawn] =
        flight({{"frustum", false}, {"occlusion", false}, {"raster", "compute"}});
    const std::vector<std::uint64_t> in_frustum = flight({{"occlusion", false}}).second;
    const auto [culled, culled_drawn] = flight({{"raster", "compute"}});
    const std::vector<io::Image> by_hardware = flight({{"raster", "hardware"}}).first;
    for (std::size_t i = 0; i < all.size(); ++i) {
        EXPECT_GT(covered[i], 3000);
        EXPECT_EQ(all_drawn[i], 20'000);
        EXPECT_LT(in_frustum[i], all_drawn[i]);
        EXPECT_LT(culled_drawn[i], in_frustum[i]);
        EXPECT_LE(count_different(culled[i], all[i]), covered[i] / 1000) << "frame " << i;
        EXPECT_LE(count_different(culled[i], by_hardware[i]), covered[i] / 100) << "frame " << i;
    }
    EXPECT_GT(count_different(all.front(), all.back()), 5000);
}

TEST_P(Belt, BatchesGiveThePictureAndTheCountsOfPlainRocks) {
    for (const bool occlusion : {false, true}) {
        const std::vector<Setting> settings{
            {"count", "60000"}, {"raster", "compute"}, {"occlusion", occlusion}};
        const auto [plain, plain_drawn] = flight(settings);
        const auto [packed, packed_drawn] = flight(joined(settings, {{"layout", "packed"}}));
        for (std::size_t i = 0; i < plain.size(); ++i) {
            EXPECT_LE(count_different(plain[i], packed[i]), 200 * 112 / 1000) << "frame " << i;
            // With occlusion, a batch of points is drawn whole if any of it may show.
            EXPECT_GT(packed_drawn[i] + 60, plain_drawn[i]);
            EXPECT_LT(packed_drawn[i], occlusion ? 2 * plain_drawn[i] : plain_drawn[i] + 60);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Limits, Belt, testing::Bool(),
                         [](const auto& minimum) { return minimum.param ? "minimum" : "native"; });

using BeltScene = GpuTest;

TEST_F(BeltScene, TheFunnelCountsWhatTheFrustumAloneWouldDraw) {
    const auto funnel = [&](const char* raster, bool occlusion) {
        load("belt", {{"count", "5000"}, {"raster", raster}, {"occlusion", occlusion}});
        for (int frame = 0; frame < 2; ++frame) {
            stage.frame({.size = {160, 90}, .steps = 0});
        }
        stage.finish();
        const std::vector<host::Counter> all = stage.scene().counters();
        const auto value = [&](const char* name) {
            return std::ranges::find(all, name, &host::Counter::name)->value;
        };
        EXPECT_EQ(value("by_hardware") + value("by_compute") + value("as_points"),
                  counters().instances_drawn);
        return value("in_frustum");
    };
    for (const char* const raster : {"hardware", "compute"}) {
        const std::uint64_t kept = funnel(raster, false);
        EXPECT_GT(kept, 1000) << raster;
        EXPECT_EQ(kept, counters().instances_drawn) << raster;
        EXPECT_EQ(funnel(raster, true), kept) << raster;
    }
}

TEST_F(BeltScene, AFewRocksAreSpreadAllRoundTheRing) {
    for (const std::int64_t count : {200, 257, 300, 700}) {
        load("belt", {{"count", count}, {"mesh", "gem"}});
        std::array<double, 4> quarters{};
        for (const std::vector<float>& orbit : dump("orbits")) {
            quarters.at(static_cast<std::size_t>(double{orbit[1]} / 0x1p30) % 4) +=
                1.0 / static_cast<double>(count);
        }
        EXPECT_THAT(quarters, testing::Each(testing::DoubleNear(0.25, 0.1))) << count;
    }
}

TEST_F(BeltScene, ARockFollowsKeplersLaw) {
    load("belt", {{"count", "1"}, {"mesh", "sphere"}, {"view", "overdraw"}, {"fly", false}});
    const std::vector<float> orbit = dump("orbits").front();
    const double radius = orbit[0];
    const double turns = (double{orbit[1]} / 0x1p32) +
                         (100 * 2.5 / (2 * std::numbers::pi * 128) * std::pow(128 / radius, 1.5));
    const dvec3 place{radius * std::sin(turns * tau), orbit[2], radius * std::cos(turns * tau)};
    stage.set({{"camera.target", place}, {"camera.eye", place + dvec3{1, 20.0 * orbit[3], 0}}});
    stage.frame({.size = {65, 65}, .steps = 10, .dt = 10});
    const io::Image image = stage.renderer().read_picture();
    EXPECT_NE(image.at(32, 32), image.at(0, 0));
    EXPECT_NEAR(static_cast<double>(count_covered(image)),
                pi * std::pow(32.5 / 20 / std::tan(glm::radians(21.0)), 2), 12);
}

TEST_F(BeltScene, AFrozenCameraKeepsChoosingWhileTheRealOneMoves) {
    const auto drawn_from = [&](dvec3 eye) {
        stage.set({{"camera.eye", eye}});
        for (int i = 0; i < 4; ++i) {
            stage.frame({.size = {160, 90}, .steps = 0});
        }
        stage.finish();
        return static_cast<double>(counters().instances_drawn);
    };
    load("belt", {{"count", "5000"}, {"mesh", "gem"}, {"camera.target", dvec3{0}}});
    const double near = drawn_from({0, 4, 130});
    EXPECT_GT(drawn_from({0, 400, 130}), 2 * near);
    EXPECT_NEAR(drawn_from({0, 4, 130}), near, near / 50);
    stage.set({{"freeze", true}});
    EXPECT_NEAR(drawn_from({0, 4, 130}), near, near / 50);
    EXPECT_NEAR(drawn_from({0, 400, 130}), near, near / 50);
}

TEST_F(BeltScene, WithoutLodAllRocksShareALevelThatCantStallTheGpu) {
    const auto triangles_each = [&](std::int64_t count) {
        load("belt", {{"count", count},
                      {"lod", false},
                      {"camera.fov", "2"},
                      {"camera.eye", dvec3{0, 30, 100}},
                      {"camera.target", dvec3{0, 0, 101}},
                      {"frustum", count > 10},
                      {"occlusion", false}});
        run(1, {16, 16});
        const std::uint64_t planet = render::sphere_mesh(64).indices.size() / 3;
        return (counters().triangles - planet) / counters().instances_drawn;
    };
    EXPECT_EQ(triangles_each(3), 12'288);
    EXPECT_LE(triangles_each(500'000) * 500'000, 500'000'000);
    stage.unload();
    EXPECT_EQ(device.memory().used_by(gpu::Owner::scene), 0);
}

TEST_F(BeltScene, MovingTheCameraEndsTheFlightAndTheSwitchResumesIt) {
    load("belt", {{"count", "10"}, {"mesh", "gem"}, {"camera.eye", dvec3{0, 90, 300}}});
    run(2, {16, 16});
    EXPECT_EQ(stage.params().eye.get(), dvec3(0, 90, 300));
    stage.set({{"fly", true}});
    run(3, {16, 16});
    EXPECT_NEAR(std::get<double>(stage.params().at("journey").value()), 3.0 / 60 / 80, 1e-7);
}

TEST_F(MinimumGpuTest, RocksOnASecondPageAreDrawnAndShadedLikeTheFirsts) {
    load("belt", {{"count", "2300000"},
                  {"mesh", "gem"},
                  {"occlusion", false},
                  {"dust", "0"},
                  {"fly", false},
                  {"camera.eye", dvec3{-60, 700, 80}},
                  {"camera.target", dvec3{-60, 0, 90}},
                  {"camera.fov", "3"}});
    const io::Image in_compute = run(1, {48, 48});  // where the first page ends
    EXPECT_GT(counters().instances_drawn, 30'000);
    stage.set({{"raster", "hardware"}});
    stage.frame({.size = {48, 48}, .steps = 0});
    EXPECT_LT(count_different(in_compute, stage.renderer().read_picture()), 48 * 48 / 100);
}

TEST_F(MinimumGpuTest, BatchesOnSeveralPagesAreDrawnLikePlainRocks) {
    const auto picture = [&](const char* layout) {
        load("belt:hundred-million", {{"count", "2300000"},
                                      {"mesh", "gem"},
                                      {"dust", "0"},
                                      {"layout", layout},
                                      {"journey", "0"}});
        return run(1, {160, 90});
    };
    const io::Image plain = picture("plain");
    const std::uint64_t drawn = counters().instances_drawn;
    EXPECT_LE(count_different(plain, picture("packed")), 160 * 90 / 500);
    EXPECT_NEAR(static_cast<double>(counters().instances_drawn), static_cast<double>(drawn), 20);
}

TEST_F(BeltScene, ACountThatCantFitIsRefusedWithOneThatCan) {
    const std::optional<std::uint64_t> free = device.memory().free();
    if (!free) {
        GTEST_SKIP() << "the driver doesn't say how much memory it has";
    }
    const auto taken = device.memory().claim(*free - (1U << 30U), gpu::Owner::host, "the rest");
    EXPECT_THAT(
        refusal<MachineError>([&] { load("belt", {{"count", "1000000000"}, {"mesh", "gem"}}); }),
        mentions("1,000,000,000", "GiB", "would fit"));
    EXPECT_EQ(device.memory().used_by(gpu::Owner::scene), 0);
}

}  // namespace
}  // namespace myriad::test
