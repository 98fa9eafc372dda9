#include "support/gpu_fixture.hpp"
#include "support/models.hpp"

namespace myriad::test {
namespace {

/// How many separate patches differ from the top left pixel.
std::size_t count_islands(io::Image image) {
    const u8vec4 sea = image.at(0, 0);
    std::size_t islands = 0;
    for (int i = 0; i < image.size.x * image.size.y; ++i) {
        std::vector<ivec2> shore{{i % image.size.x, i / image.size.x}};
        islands += image.at(shore[0].x, shore[0].y) == sea ? 0U : 1U;
        while (!shore.empty()) {
            const ivec2 at = glm::clamp(shore.back(), ivec2{0}, image.size - 1);
            shore.pop_back();
            if (std::exchange(image.at(at.x, at.y), sea) != sea) {
                for (int n = 0; n < 9; ++n) {
                    shore.push_back(at + ivec2{(n % 3) - 1, (n / 3) - 1});
                }
            }
        }
    }
    return islands;
}

/// Parameter: the limits.
class Techniques : public GpuTest, public testing::WithParamInterface<bool> {
protected:
    Techniques() : GpuTest{GetParam()} { stage.expect_size(size); }

    [[nodiscard]] std::vector<std::string> available() const {
        std::vector<std::string> names = stage.params().at("technique").spec.choices;
        std::erase_if(names, [&](const std::string& name) {
            return stage.target()
                .scene->why_unavailable(device.driver(), "technique", name)
                .has_value();
        });
        return names;
    }

    /// Switched live, with the clock stopped.
    io::Image picture_with(const std::vector<Setting>& settings) {
        stage.set(settings);
        stage.frame({.size = size, .steps = 0});
        stage.finish();
        return stage.renderer().read_picture();
    }

    static void expect_alike(const io::Image& image, const io::Image& expected,
                             const std::string& what) {
        EXPECT_LE(count_different(image, expected), count_covered(expected) / 100) << what;
    }

    static constexpr ivec2 size{384, 256};
};

TEST_P(Techniques, AllAgreeAndShowEveryInstance) {
    // These counts leave a partial last batch, or group, in every technique that has them.
    for (const auto& [mesh, count] :
         std::vector<std::pair<std::string, std::int64_t>>{{"gem", 1},
                                                           {"sphere", 65},
                                                           {"rock", 257},
                                                           {"cube", 1367},
                                                           {two_part_model(scratch), 83}}) {
        load("techniques", {{"mesh", mesh},
                            {"count", count},
                            {"size", count > 1000 ? 3.5 : 0.0},
                            {"technique", "draw-each"}});
        const io::Image expected = run(2, size);
        EXPECT_EQ(available().size(), GetParam() ? 10 : 12);
        const std::uint64_t triangles = counters().triangles;
        for (const std::string& technique : available()) {
            const io::Image image = picture_with({{"technique", technique}});
            expect_alike(image, expected, fmt::format("{} with {}", technique, mesh));
            EXPECT_EQ(count_islands(image), count) << technique << " with " << mesh;
            EXPECT_EQ(counters().instances, count) << technique;
            EXPECT_EQ(counters().instances_drawn, count) << technique;
            EXPECT_EQ(counters().triangles, triangles) << technique;
        }
    }
}

TEST_P(Techniques, EveryUploadAndFormatFollowsWhatMoves) {
    const std::vector<Setting> workload{
        {"mesh", "gem"}, {"count", "345"}, {"moving", "0.4"}, {"material", "unlit"}};
    const auto after_moving = [&](const std::vector<Setting>& method) {
        stage.load(
            host::resolve_target("techniques").with(workload).with({{"post", false}}).with(method));
        stage.frame({.size = size});
        stage.frame({.size = size, .steps = 30});
        return run(1, size);
    };
    const io::Image expected = after_moving({{"technique", "draw-each"}});
    for (const std::string& technique : available()) {
        for (const auto& [upload, format] :
             {std::pair{"sub-data", "4x4"}, {"orphan", "packed"}, {"persistent", "3x4"}}) {
            expect_alike(
                after_moving({{"technique", technique}, {"upload", upload}, {"format", format}}),
                expected, fmt::format("{} {} {}", technique, upload, format));
        }
    }
}

TEST_P(Techniques, EachCostsTheDrawsAndBytesThatItShould) {
    load("techniques", {{"mesh", "cube"}, {"count", "1000"}, {"moving", "0.25"}});
    const auto cost = [&](const char* technique, const char* upload, const char* format) {
        stage.set({{"technique", technique}, {"upload", upload}, {"format", format}});
        run(2, size);
        return std::pair{counters().draw_calls, counters().upload_bytes};
    };
    using Cost = std::pair<std::uint64_t, std::uint64_t>;
    EXPECT_EQ(cost("draw-each", "sub-data", "4x4"), Cost(1000, 64'000));
    EXPECT_EQ(cost("merged", "sub-data", "4x4"), Cost(1, 250 * 24 * 36));
    EXPECT_EQ(cost("attributes", "sub-data", "packed"), Cost(1, 250 * 32));
    EXPECT_EQ(cost("attributes", "orphan", "3x4"), Cost(1, 48'000));
    EXPECT_EQ(cost("multi-draw", "persistent", "3x4"), Cost(1, 250 * 48));
    EXPECT_EQ(cost("indirect", "persistent", "4x4"), Cost(1, 250 * 32));
}

TEST_P(Techniques, ABufferTextureIsSplitAtItsLimit) {
    load("techniques",
         {{"mesh", "triangle"}, {"count", "22001"}, {"size", "3"}, {"technique", "attributes"}});
    const io::Image expected = run(1, size);
    expect_alike(picture_with({{"technique", "texture"}}), expected, "texture");
    EXPECT_EQ(counters().draw_calls, GetParam() ? 2 : 1);
}

TEST_P(Techniques, CulledDrawsFewerWhenZoomedIn) {
    load("techniques", {{"mesh", two_part_model(scratch)}, {"count", "900"}, {"camera.fov", "8"}});
    const io::Image expected = run(1, size);
    EXPECT_EQ(count_different(picture_with({{"technique", "culled"}}), expected), 0);
    EXPECT_THAT(counters().instances_drawn, testing::AllOf(testing::Gt(100), testing::Lt(200)));
}

TEST_P(Techniques, TheSplitViewShowsTheMiddleOfEachAndNoDifference) {
    load("techniques", {{"mesh", "cube"}, {"count", "200"}});
    const io::Image whole = run(1, size);
    const io::Image split = picture_with({{"versus", "uniform-block"}});
    for (int x = 0; x < 190; ++x) {
        EXPECT_EQ(split.at(x, 100), whole.at(x + 96, 100));
        EXPECT_EQ(split.at(x + 193, 100), whole.at(x + 97, 100));
    }
    for (int i = 0; i < 96 * 64; ++i) {
        ASSERT_LT(split.at(144 + (i % 96), 184 + (i / 96)).r, 64);
    }
    EXPECT_EQ(counters().instances, 200);
    EXPECT_EQ(stage.scene().captions(stage.statistics()).at(1).title, "uniform-block");
}

INSTANTIATE_TEST_SUITE_P(Limits, Techniques, testing::Bool(),
                         [](const auto& minimum) { return minimum.param ? "minimum" : "native"; });

TEST_F(MinimumGpuTest, ATechniqueThatCantRunSaysWhyAndTheLastOneStays) {
    load("techniques", {{"count", "10"}});
    run();
    stage.set({{"technique", "storage"}});
    EXPECT_THAT(refusal<MachineError>([&] { run(); }),
                mentions("storage", "GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS"));
    EXPECT_GT(count_covered(run()), 100);
}

}  // namespace
}  // namespace myriad::test
