#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

constexpr std::string_view numbers_kernel = R"(#version 450 core
#include "answer.glsl"
layout(local_size_x = 1) in;
layout(std430) buffer Numbers { uint numbers[]; };
void main() { numbers[0] = answer; })";

class Reload : public GpuTest {
protected:
    /// Later by a second each time, as a file system's clock may be coarse.
    std::string save(const std::string& name, std::string_view text) {
        std::string file = scratch.write(name, text);
        std::filesystem::last_write_time(file, saved_at_ += std::chrono::seconds{1});
        return file;
    }

    std::uint32_t result_of(const gpu::Program& program) {
        gpu::ArrayOf<std::uint32_t> numbers{device, "Numbers", 1};
        gpu::dispatch(device, program, 1, {gpu::write(numbers)});
        return numbers.to_vector().front();
    }

    gpu::ProgramCache cache{scratch.folder(), device.driver()};

private:
    std::filesystem::file_time_type saved_at_ = std::filesystem::file_time_type::clock::now();
};

TEST_F(Reload, ASavedIncludeTakesEffectAndAnErrorNamesItsLineWhileTheOldShaderRuns) {
    save("kernel.comp", numbers_kernel);
    save("answer.glsl", "const uint answer = 1u;");
    const gpu::Program& kernel = cache.get({{"kernel.comp"}});
    EXPECT_FALSE(cache.reload().any);

    save("answer.glsl", "const uint answer = 2u;");
    EXPECT_TRUE(cache.reload().any);
    EXPECT_EQ(result_of(kernel), 2);

    save("answer.glsl", "// a comment\n\nconst uint answer = oops;");
    EXPECT_FALSE(cache.reload().any);
    EXPECT_THAT(cache.faults(), testing::ElementsAre(mentions("answer.glsl:3: ", "oops")));
    EXPECT_EQ(result_of(kernel), 2);

    // A file that only the faulty version includes has to be noticed too.
    save("answer.glsl", "#include \"more.glsl\"");
    EXPECT_FALSE(cache.reload().any);
    EXPECT_THAT(cache.faults(), testing::ElementsAre(mentions("answer.glsl:1: ", "more.glsl")));
    save("more.glsl", "const uint answer = 3u;");
    EXPECT_TRUE(cache.reload().any);
    EXPECT_TRUE(cache.faults().empty());
    EXPECT_EQ(result_of(kernel), 3);
}

/// Runs a kernel when it is built, or else in each frame.
class OneKernel final : public host::Scene {
public:
    OneKernel(host::Host& host, const std::string& file, bool once)
        : numbers{host.buffer<std::uint32_t>("Numbers", 1)}, kernel_{host.kernel(file)},
          once_{once} {
        if (once) {
            host.dispatch(kernel_, 1, {gpu::write(numbers)});
        }
    }

    void draw(host::Frame& frame) override {
        if (!once_) {
            frame.dispatch(kernel_, 1, {gpu::write(numbers)});
        }
    }

    gpu::ArrayOf<std::uint32_t> numbers;

private:
    const gpu::Program& kernel_;
    bool once_;
};

TEST_F(Reload, ARunningSceneFollowsItsKernelAndSurvivesOneThatDoesNotFitItsBuffer) {
    for (const bool once : {false, true}) {
        const auto save_kernel = [&](std::string_view type, int value) {
            return save(once ? "once.comp" : "always.comp",
                        fmt::format("#version 450 core\nlayout(local_size_x = 1) in;\n"
                                    "layout(std430) buffer Numbers {{ {0} numbers[]; }};\n"
                                    "void main() {{ numbers[0] = {0}({1}); }}",
                                    type, value));
        };
        const auto seen = [&] {
            stage.reload_shaders();
            run(1, {8, 8});
            return dynamic_cast<OneKernel&>(stage.scene()).numbers.to_vector().front();
        };
        const std::string file = save_kernel("uint", 1);
        const host::SceneInfo info{
            .name = "one-kernel",
            .make_params = [] { return std::make_unique<host::SceneParams>(); },
            .make_scene =
                [&](host::Host& host, const host::SceneParams&) {
                    return std::make_unique<OneKernel>(host, file, once);
                }};
        stage.load({.scene = &info});
        run(1, {8, 8});
        EXPECT_EQ(seen(), 1);
        save_kernel("uint", 2);
        EXPECT_EQ(seen(), 2);
        save_kernel("uvec2", 3);
        EXPECT_EQ(seen(), 2);
        EXPECT_THAT(device.programs().faults(),
                    testing::ElementsAre(mentions("Numbers", "8 bytes")));
        save_kernel("uint", 4);
        EXPECT_EQ(seen(), 4);
        EXPECT_TRUE(device.programs().faults().empty());
        stage.unload();
    }
}

}  // namespace
}  // namespace myriad::test
