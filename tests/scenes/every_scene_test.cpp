#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

/// Parameters: the limits. The scenes can't be, because they register after the tests do.
class EveryScene : public GpuTest, public testing::WithParamInterface<bool> {
protected:
    EveryScene() : GpuTest{GetParam()} {}

    void expect_a_picture(const host::Target& target) {
        stage.load(target);
        const io::Image image = run(3);
        EXPECT_GT(count_covered(image, 8), 30) << target.title;
        // A complete picture of the missing barrier waits for its one count of stale drops.
        const std::size_t awaited = target.title == "mistakes:all" ? sizeof(std::uint32_t) : 0;
        EXPECT_EQ(counters().readback_bytes, awaited) << target.title;
        EXPECT_EQ(device.error_count(), 0) << target.title;
    }
};

TEST_P(EveryScene, AndPresetDrawsWithoutAnError) {
    for (const host::SceneInfo& scene : host::scenes()) {
        expect_a_picture(host::capped_for_software(host::resolve_target(scene.name)));
        for (const std::string& preset : scene.preset_names()) {
            expect_a_picture(
                host::capped_for_software(host::resolve_target(scene.name + ':' + preset)));
        }
    }
}

TEST_P(EveryScene, RunsWithEachChoiceOfEachParameter) {
    for (const host::SceneInfo& scene : host::scenes()) {
        // The slowest voxel meshers only take a small world.
        const host::Target base =
            host::capped_for_software(
                host::resolve_target(scene.name == "voxels" ? "voxels:shapes" : scene.name))
                .with({{"shadows", false}, {"post", false}});
        const auto params = scene.make_params();
        for (const Params::Entry& entry : params->entries()) {
            for (const std::string& choice : entry.spec.choices) {
                if (scene.why_unavailable(device.driver(), entry.spec.name, choice)) {
                    continue;
                }
                stage.load(base.with({{entry.spec.name, choice}}));
                run(1, {33, 17});
                EXPECT_EQ(counters().triangles + counters().instances_drawn == 0, choice == "empty")
                    << scene.name << ' ' << entry.spec.name << '=' << choice;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Limits, EveryScene, testing::Bool(),
                         [](const auto& minimum) { return minimum.param ? "minimum" : "native"; });

}  // namespace
}  // namespace myriad::test
