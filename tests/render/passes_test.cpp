// A scene's own passes and targets, run by the stage as the window would.
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

using render::FrameStage;
using render::PassContext;
using DrawFrame = std::function<void(host::Frame&)>;

struct GainSettings : host::SceneParams {
    Param<float> gain{this, "gain", 0.1, {0, 1}, "A parameter for the passes' shaders"};
};

class PassScene final : public host::Scene {
public:
    PassScene(host::Host& host, DrawFrame draw) : draw_{std::move(draw)} {
        host.look() = {.background = vec3{0}, .tone_mapping = false};
    }
    void draw(host::Frame& frame) override { draw_(frame); }

private:
    DrawFrame draw_;
};

class Passes : public GpuTest {
protected:
    void start(const DrawFrame& draw) {
        info.make_params = [] { return std::make_unique<GainSettings>(); };
        info.make_scene = [draw](host::Host& host, const host::SceneParams& /*params*/) {
            return std::make_unique<PassScene>(host, draw);
        };
        stage.load({.scene = &info, .settings = {{"post", false}}});
    }

    /// An image kernel with these declarations, that runs `body` for each pixel.
    const gpu::Program& kernel(const std::string& declarations, const std::string& body) {
        return device.program(
            {{scratch.write(fmt::format("{}.comp", ++kernels),
                            fmt::format("#version 450 core\n#include \"lib/image_kernel.glsl\"\n"
                                        "layout(rgba16f) uniform image2D hdr;\n{}\n"
                                        "void main() {{ ivec2 at = this_pixel(); {} }}\n",
                                        declarations, body))}});
    }

    static auto dispatching(const gpu::Program& program) {
        return [&program](PassContext& pass) { pass.dispatch(program); };
    }

    static vec3 light_at(const io::Image& image, int x, int y = 0) {
        const vec3 srgb = vec3{image.at(x, y)} / 255.0F;
        return {srgb_to_linear(srgb.r), srgb_to_linear(srgb.g), srgb_to_linear(srgb.b)};
    }

    static auto is_near(vec3 expected) {
        return testing::Truly([=](vec3 light) { return glm::distance(light, expected) < 0.012F; });
    }

    host::SceneInfo info{.name = "passes"};
    int kernels = 0;
};

TEST_F(Passes, ATargetWithHistoryHoldsTheLastFrameUntilARestartOrANewSize) {
    // Each frame keeps half of the last and adds `gain`: a geometric series.
    const gpu::Program& fade =
        kernel("layout(rgba16f) uniform image2D trail; uniform sampler2D previous_trail; uniform "
               "float gain;",
               "vec4 sum = 0.5 * texelFetch(previous_trail, at, 0) + vec4(gain, 0, 0, 0);"
               "imageStore(trail, at, sum); imageStore(hdr, at, sum);");
    std::vector<bool> had_history;
    const DrawFrame draw = [&](host::Frame& frame) {
        frame.add_target({.name = "trail", .history = true});
        frame.add_pass({.name = "fade",
                        .stage = FrameStage::temporal_antialiasing,
                        .reads = {"previous_trail"},
                        .writes = {"trail", "hdr"},
                        .run = [&](PassContext& pass) {
                            had_history.push_back(pass.has_history("trail"));
                            pass.dispatch(fade);
                        }});
    };
    start(draw);
    for (int frames = 1; frames <= 4; ++frames) {
        const auto sum = static_cast<float>(0.2 * (1 - std::pow(0.5, frames)));
        EXPECT_THAT(light_at(run(1, {20, 10}), 19, 9), is_near({sum, 0, 0})) << frames;
    }
    EXPECT_EQ(counters().gpu_bytes, 2 * 20 * 10 * 8);
    EXPECT_EQ(counters().dispatches, 1);
    EXPECT_THAT(stage.statistics().summary().passes,
                testing::Contains(testing::Field(&gpu::PassTime::name, "fade")));

    EXPECT_THAT(light_at(run(1, {30, 10}), 29), is_near({0.1, 0, 0}));
    start(draw);
    stage.set({{"gain", 0.4}});
    EXPECT_THAT(light_at(run(2, {30, 10}), 29), is_near({0.6, 0, 0}));
    EXPECT_THAT(had_history, testing::ElementsAre(false, true, true, true, false, false, true));
}

TEST_F(Passes, RunInTheOrderOfTheirStagesAndAfterTheHostsOwn) {
    constexpr int stages = static_cast<int>(FrameStage::tone_mapping) + 1;
    start([&](host::Frame& frame) {
        for (int number = stages - 1; number >= 0; --number) {
            frame.add_pass({.name = std::to_string(number),
                            .stage = static_cast<FrameStage>(number),
                            .run = [](PassContext& /*pass*/) {}});
        }
    });
    stage.set({{"post", true}});
    run();
    std::vector<std::string> names;
    for (const gpu::PassTime& pass : stage.statistics().reports().back().passes) {
        names.push_back(pass.name);
    }
    EXPECT_THAT(names, testing::ElementsAre("set-up", "0", "1", "2", "3", "4", "5", "6", "7", "8",
                                            "sky", "9", "10", "11", "12", "13", "bloom", "14",
                                            "tone map", "anti-alias", "15"));
}

TEST_F(Passes, ADrawFillsSeveralColourAttachments) {
    const std::string split = scratch.write("split.frag", R"(#version 450 core
layout(location = 0) out vec4 one;
layout(location = 1) out vec4 two;
layout(location = 2) out vec4 three;
void main() { one = vec4(0.2); two = vec4(0.5); three = vec4(gl_FragCoord.x / 10.0); })");
    const gpu::Program& show =
        kernel("uniform sampler2D first, second, third;",
               "imageStore(hdr, at, vec4(texelFetch(first, at, 0).r, texelFetch(second, at, 0).r,"
               "texelFetch(third, at, 0).r, 1));");
    start([&](host::Frame& frame) {
        frame.add_target({"first", gpu::Format::rgba8});
        frame.add_target({"second", gpu::Format::r32f});
        frame.add_target({"third"});
        const auto fill = [&](PassContext& pass) {
            pass.attach({"first", "second", "third"});
            pass.draw_whole_screen(split);
        };
        frame.add_pass({"split", FrameStage::early_draw, {}, {"first", "second", "third"}, fill});
        frame.add_pass(
            {"show", FrameStage::sky, {"first", "second", "third"}, {"hdr"}, dispatching(show)});
    });
    EXPECT_THAT(light_at(run(2, {8, 8}), 6), is_near({0.2, 0.5, 0.65}));
}

TEST_F(Passes, ACubeMapIsFilledByDrawsOrByAKernelAndSampledByDirection) {
    const std::string face = scratch.write("face.frag", R"(#version 450 core
uniform float value;
out vec4 result;
void main() { result = vec4(value, 0, 0, 1); })");
    const gpu::Program& green =
        kernel("layout(rgba16f) uniform imageCube probe;",
               "for (int i = 0; i < 6; ++i) imageStore(probe, ivec3(at, i),"
               "imageLoad(probe, ivec3(at, i)) + vec4(0, 0.6 - 0.1 * float(i), 0, 0));");
    const gpu::Program& show =
        kernel("uniform samplerCube probe;",
               "vec3 to = vec3(0); to[at.x / 2 % 3] = at.x % 2 == 0 ? 1 : -1;"
               "imageStore(hdr, at, textureLod(probe, to, 0));");
    start([&](host::Frame& frame) {
        frame.add_target({.name = "probe", .size = ivec2{16}, .cube = true});
        const auto faces = [&](PassContext& pass) {
            for (int i = 0; i < 6; ++i) {
                pass.attach({{"probe", 0, i}});
                pass.draw_whole_screen(face, {{"value", 0.1 * i}});
            }
            pass.dispatch(green);
        };
        frame.add_pass({"faces", FrameStage::shadows, {}, {"probe"}, faces});
        frame.add_pass({"show", FrameStage::sky, {"probe"}, {"hdr"}, dispatching(show)});
    });
    const io::Image image = run(2, {6, 2});
    for (int i = 0; i < 6; ++i) {
        EXPECT_THAT(light_at(image, i), is_near({0.1 * i, 0.6 - (0.1 * i), 0})) << i;
    }
}

TEST_F(Passes, AViewThatAPassSetsEndsWithIt) {
    const gpu::Program& show =
        kernel("#include \"lib/view.glsl\"", "imageStore(hdr, at, vec4(view.eye / 10.0, 1));");
    start([&](host::Frame& frame) {
        const auto look_elsewhere = [](PassContext& pass) {
            pass.set_view(render::view_block({.eye = {3, 3, 0}}, pass.size()));
        };
        frame.add_pass({"elsewhere", FrameStage::sky, {}, {}, look_elsewhere});
        frame.add_pass({"show", FrameStage::sky, {}, {"hdr"}, dispatching(show)});
    });
    EXPECT_THAT(light_at(run(), 0), is_near({0, 0, 0.5}));
}

TEST_F(Passes, AMistakeNamesThePassAndTheTargetAndTheNextFrameIsWhole) {
    const auto error_of = [&](const DrawFrame& draw) {
        start(draw);
        return refusal([&] { run(); });
    };
    const auto with = [](std::vector<std::string> reads, std::function<void(PassContext&)> run) {
        return [pass = render::Pass{"mine", FrameStage::sky, std::move(reads), {}, std::move(run)}](
                   host::Frame& frame) { frame.add_pass(pass); };
    };
    EXPECT_THAT(error_of(with({"trail"}, [](PassContext&) {})),
                mentions("mine", "trail", "add_target"));
    EXPECT_THAT(error_of(with({"previous_hdr"}, [](PassContext&) {})), mentions("history"));
    EXPECT_THAT(error_of(with({"hdr"}, [](PassContext& pass) { pass.attach({"hdr"}); })),
                mentions("mine", "hdr", "`writes`"));
    EXPECT_THAT(error_of([](host::Frame& frame) { frame.add_target({"hdr"}); }),
                mentions("hdr", "another"));
    start([](host::Frame& /*frame*/) {});
    EXPECT_EQ(count_covered(run()), 0);
}

}  // namespace
}  // namespace myriad::test
