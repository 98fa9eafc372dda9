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

TEST_F(Reload, AnIncludeInACommentIsNotFollowed) {
    save("kernel.comp", numbers_kernel);
    save("five.glsl", "const uint answer = 5u;");
    save("answer.glsl",
         "/*\n#include \"gone.glsl\"\n*/ #include \"five.glsl\" /* or \"six\"\n*/\n");
    EXPECT_EQ(result_of(cache.get({{"kernel.comp"}})), 5);
}

TEST_F(Reload, EditedTextStandsForAFileWhichRunsIfThatIsBroken) {
    save("kernel.comp", numbers_kernel);
    const io::Path answer = save("answer.glsl", "const uint answer = 1u;");
    cache.limit_loops();
    cache.edit(answer, "const uint answer = oops;\n\nconst uint other = worse;");
    const gpu::Program& kernel = cache.get({{"kernel.comp"}});
    EXPECT_EQ(result_of(kernel), 1);
    EXPECT_THAT(cache.faults(true),
                testing::IsSupersetOf({mentions("answer.glsl:1: "), mentions("answer.glsl:3: ")}));
    for (const auto& [text, expected] : {std::pair{"const uint answer = 2u;", 2U}, {nullptr, 1U}}) {
        cache.edit(answer, text == nullptr ? std::nullopt : std::optional<std::string>{text});
        EXPECT_TRUE(cache.reload().any);
        EXPECT_EQ(result_of(kernel), expected);
    }
}

TEST_F(Reload, ABudgetStopsALongLoopAndNamesItsLine) {
    // Each ends by itself at twice a GPU's budget, so a fault in the budget can't hang one.
    const std::string start = "#define answer work()\nuint work() {\nuint n = gl_WorkGroupID.x;\n";
    const std::vector<std::string> loops{
        "for (;; /* ; */) { n = n * 3u % 7u + n / 8u * 8u + 8u; if (n > 16000000u) break; }",
        "while (n < 2000000u) {\nfor (uint i = 0u; i < min(n, 9u); ++i) { n += i / 8u; }\n++n; }",
        "do { n += 1u + n % 2u; } while ((n) < 4000000u);"};
    save("kernel.comp", numbers_kernel);
    save("answer.glsl", "const uint answer = 0u;");
    cache.limit_loops();
    const gpu::Program& kernel = cache.get({{"kernel.comp"}});
    save("answer.glsl",
         start + "for (uint i = 0u, j = 1u; i < 100u; ++i) { n += j; }\nreturn n; }");
    EXPECT_TRUE(cache.reload().any);
    EXPECT_EQ(result_of(kernel), 100);
    for (const std::string& loop : loops) {
        save("answer.glsl", start + loop + "\nreturn n; }");
        EXPECT_FALSE(cache.reload().stopped_loop);
        static_cast<void>(result_of(kernel));
        EXPECT_TRUE(cache.reload().stopped_loop) << loop;
        EXPECT_THAT(cache.faults(),
                    testing::ElementsAre(mentions("answer.glsl:4: ", "loop was stopped")));
        EXPECT_EQ(result_of(kernel), 100);
    }
}

TEST_F(Reload, WithoutTheWindowNoLoopHasABudget) {
    save("kernel.comp", numbers_kernel);
    const io::Path answer = save("answer.glsl", "const uint answer = 0u;");
    cache.edit(answer, "#define answer work()\nuint work() { uint n = gl_WorkGroupID.x, sum = 0u;\n"
                       "while (n < 50000u) { sum += n++ % 3u; } return sum; }");
    EXPECT_EQ(result_of(cache.get({{"kernel.comp"}})), 49'999);
}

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
