// Scenes in TOML and GLSL, on copies of the saved example of format 1.
#include "app/commands_fixture.hpp"
#include "custom/edited.hpp"
#include "custom/resolve.hpp"
#include "custom/std430.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

using testing::ElementsAre;

io::Path copy_of_example(const Scratch& scratch, const std::string& name = "mine") {
    std::filesystem::copy(MYRIAD_TEST_DATA "/scene-format-1", scratch / name);
    return std::filesystem::canonical(scratch / name);
}

auto about(const std::vector<float>& numbers) {
    return testing::Pointwise(testing::FloatNear(1e-4F), numbers);
}

class OwnScene : public MinimumGpuTest {
protected:
    void open(const std::vector<Setting>& settings = {}) {
        stage.load(custom::resolve(folder.string())
                       .with({{"shadows", false}, {"post", false}})
                       .with(settings));
    }

    io::Path folder = copy_of_example(scratch);
};

TEST(Std430, PlacesFieldsAsTheSpecificationSays) {
    const auto offsets_then_stride = [](const std::vector<std::string>& fields) {
        const gpu::Layout layout = custom::std430_layout(fields);
        std::vector<std::size_t> numbers(layout.fields.size());
        std::ranges::transform(layout.fields, numbers.begin(), &gpu::Field::offset);
        numbers.push_back(layout.stride);
        return numbers;
    };
    EXPECT_THAT(offsets_then_stride({"vec3 a"}), ElementsAre(0, 16));
    EXPECT_THAT(offsets_then_stride({"vec3 a", "float b"}), ElementsAre(0, 12, 16));
    EXPECT_THAT(offsets_then_stride({"float a", "vec3 b"}), ElementsAre(0, 16, 32));
    EXPECT_THAT(offsets_then_stride({"int a", "uvec2 b;", " uint  c "}), ElementsAre(0, 8, 16, 24));
    EXPECT_THAT(offsets_then_stride({"float a", "mat3x4 b", "mat4 c"}),
                ElementsAre(0, 16, 64, 128));
}

TEST_F(OwnScene, ParametersReachKernelsThatRunOnceAndInEachStep) {
    open({{"rate", 120.0}, {"twice", true}, {"side", "far-right"}});
    run(3, {8, 8});
    ASSERT_EQ(dump("State").size(), 5);
    EXPECT_THAT(dump("State")[4], about({10 + 4 + (3 * 2), 2, 4, 6, 3, 4, 5, 7}));

    stage.frame({.size = {8, 8}, .steps = 0});  // paused
    stage.set({{"rate", 0.0}, {"side", "left"}});
    run(1, {8, 8});
    EXPECT_THAT(dump("State")[0], about({16, 2, 4, 6, 4, 0, 5, -7}));

    stage.set({{"first", 50.0}});  // which only the first kernel uses
    run(1, {8, 8});
    EXPECT_EQ(dump("State")[1][0], 51);
    stage.set({{"count", 70.0}});
    EXPECT_THAT(dump("State").at(69), about({119, 0, 0, 0, 0, 69, 70, 0}));
}

TEST_F(OwnScene, ColoursGradientsAndImagesAreUniformsToo) {
    open();
    run(1, {8, 8});
    const std::vector<float> second = dump("Shown")[1];
    EXPECT_THAT(second, about({1, 0,    0, 2, 0,    1,    0,    4, 0, 0, 1, 0,  // the matrix
                               1, 0.2F, 0, 1, 0.5F, 0.5F, 0.5F, 1, 0, 1, 0, 1}));
}

TEST_F(OwnScene, AModelFileTakesADrawForEachMaterial) {
    static_cast<void>(scratch.write("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n"));
    open({{"body", scratch.write("two.obj", "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 1\n"
                                            "usemtl a\nf 1 2 3\nusemtl b\nf 2 4 3\nf 1 4 2\n")}});
    run(2, {8, 8});
    EXPECT_EQ(counters().draw_calls, 2 + 1);  // and the quads
    EXPECT_EQ(counters().triangles, (5 * 3) + 4);
    EXPECT_EQ(counters().instances_drawn, 5 + 2);
}

TEST_F(OwnScene, AdditiveDrawsAddUp) {
    open();
    // Two quads of 0.1 each, which is 124 in sRGB.
    const u8vec4 middle = run(1, {32, 32}).at(16, 15);
    EXPECT_NEAR(middle.r, 124, 2);
    EXPECT_LE(middle.g, 1);
}

TEST_F(OwnScene, CommandsAreCutDownToWhatExists) {
    open();
    const auto cube_triangles = [&](dvec3 first_count_index) {
        stage.set({{"asked", first_count_index}});
        run(2, {8, 8});
        return counters().triangles - 4;  // less the quads
    };
    EXPECT_EQ(cube_triangles({0, 3, 0}), 3 * 12);
    EXPECT_EQ(cube_triangles({0, -1, 0}), 5 * 12);
    EXPECT_EQ(cube_triangles({3, -1, 0}), 2 * 12);
    EXPECT_EQ(cube_triangles({-1, 2, 0}), 0);
    EXPECT_EQ(cube_triangles({0, 1, 30}), 2);
    EXPECT_EQ(cube_triangles({0, 1, -1}), 0);
}

TEST_F(OwnScene, ACountMayBeZeroButNotBeyondTheDevice) {
    open({{"count", 0.0}});
    run(1, {8, 8});
    EXPECT_EQ(counters().instances_drawn, 2);
    EXPECT_THAT(refusal<MachineError>([&] { open({{"count", 1e8}}); }),
                mentions("State", "128", "2,796,202 would fit"));
}

TEST_F(OwnScene, AnErrorInAnIncludeNamesItsFileAndLine) {
    edit_file(folder / "state.glsl", "vec2 pair;", "vec2 pair oops;");
    EXPECT_THAT(refusal([&] { open(); }),
                testing::StartsWith((folder / "state.glsl:5: ").string()));
    edit_file(folder / "start.comp", "state.glsl", "stat.glsl");
    EXPECT_THAT(refusal([&] { open(); }),
                mentions("start.comp:3", (folder / "stat.glsl").string()));
}

TEST_F(OwnScene, AStructOfTheRightSizeButTheWrongOrderIsRefused) {
    edit_file(folder / "state.glsl", "float age;\n    vec3 place;\n    uint steps_seen;",
              "uint steps_seen;\n    vec3 place;\n    float age;");
    EXPECT_THAT(refusal([&] { open(); }),
                mentions("start.comp", "State doesn't fit", "{ float age; vec3 place;"));
}

TEST_F(OwnScene, ABufferThatIsNotListedIsRefused) {
    edit_file(folder / "scene.toml", "reads = [\"State\"]\nwrites", "writes");
    open();
    EXPECT_THAT(refusal([&] { run(1, {8, 8}); }), mentions("show.comp uses State", "reads"));
}

TEST_F(OwnScene, AMistypedUniformGetsANote) {
    edit_file(folder / "start.comp", "uniform float first;",
              "uniform float frist;\nuniform float gap = 1.0;\n#define first (frist + gap)");
    open();
    EXPECT_THAT(stage.host().take_notes(), ElementsAre(mentions("frist", "did you mean 'first'")));
}

TEST_F(OwnScene, AFieldCanBeAddedWhileItRuns) {
    open();
    run(1, {8, 8});
    edit_file(folder / "state.glsl", "int which;", "int which;\n    vec4 more;");
    stage.reload_shaders();
    run(1, {8, 8});
    EXPECT_THAT(device.programs().faults(), testing::Contains(mentions("State doesn't fit")));

    edit_file(folder / "scene.toml", R"("int which")", R"("int which", "vec4 more")");
    stage.reload(custom::resolve(folder.string()));
    run(1, {8, 8});
    EXPECT_THAT(dump("State")[0], about({11, 1, 2, 3, 1, 0, 5, -7, 0, 0, 0, 0}));
    EXPECT_THAT(device.programs().faults(), testing::IsEmpty());
}

TEST_F(OwnScene, FilesMayBeSavedAsWindowsDoes) {
    std::string wide = "\xFF\xFE";
    for (const char letter : io::read_text(folder / "scene.toml")) {
        wide += letter == '\n' ? std::string{'\r', 0, '\n', 0} : std::string{letter, 0};
    }
    io::write_file(folder / "scene.toml", wide);
    edit_file(folder / "start.comp", "#version 450 core\n", "\xEF\xBB\xBF#version 450 core\r\n");
    open();
    EXPECT_EQ(dump("State")[2][0], 12);
}

TEST(OwnSceneFile, EachMistakeNamesItsLineAndTheNearestName) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"format = 1\n", "format = 2\n", "update Myriad"},
        {"summary =", "sumary =", "did you mean 'summary'"},
        {"when = \"once\"", "when = \"ocne\"", "did you mean 'once'"},
        {"when = \"once\"", "when = once", "not valid TOML"},
        {"type = \"switch\"", "type = \"swich\"", "did you mean 'switch'"},
        {"type = \"switch\"", "tpye = \"switch\"", "did you mean 'type'"},
        {"default = 60", "default = 601", "from -600 to 600"},
        {"min = -600, ", "mni = 1, ", "did you mean 'min'"},
        {"rate = {", "time = {", "every scene has time"},
        {"rate = {", "Rate = {", "small letters"},
        {"\"far-right\"]", "\"left\"]", "must differ"},
        {"\"#ff3300\"", "\"orange\"", "a colour like"},
        {"\"skin.png\"", "\"gone.png\"", "gone.png"},
        {"\"vec2 pair\"", "\"vec5 pair\"", "did you mean 'vec2'"},
        {"\"vec2 pair\"", "\"vec2 age\"", "two fields"},
        {"\"vec2 pair\"", "\"vec2 pair[4]\"", "a type and a name"},
        {"size = \"count\"", "size = \"cont\"", "did you mean 'count'"},
        {"size = 1\n", "size = -1\n", "size must be"},
        {"\"start.comp\"", "\"strat.comp\"", "did you mean 'start.comp'"},
        {"\"glow.vert\"", "\"show.comp\" ", "ends in .vert"},
        {"clears = [\"Commands\"]", "clears = [\"commands\"]", "did you mean 'Commands'"},
        {"commands = \"Commands\"", "commands = \"Shown\"", "holds no commands"},
        {"instances = [\"Shown\"]", "instances = [\"State\"]", "mat3x4 model"},
        {"instances = [\"Shown\"]", R"(instances = ["Shown", "Shown"])", "rename"},
        {"mesh = \"quad\"", "mesh = \"qaud\"", "did you mean 'quad'"},
        {"background = \"#000000\"", "background = \"black\"", "a colour like"},
        {"direction = [0, 1, 1]", "direction = [0, 0, 0] ", "can't be zero"},
        {"eye = [0, 0, 20]", "eye = [0, 0]", "[x, y, z]"}};
    for (const auto& [from, to, expected] : mistakes) {
        const Scratch scratch;
        const io::Path file = copy_of_example(scratch) / "scene.toml";
        const std::string place = fmt::format("scene.toml, line {}: ", line_with(file, from));
        edit_file(file, from, to);
        EXPECT_THAT(refusal([&] { static_cast<void>(custom::resolve(file.string())); }),
                    mentions(place, expected));
    }
}

TEST_F(Commands, NewWritesASceneThatRendersSavesAndBenchmarks) {
    const std::string small = " --size 48x32 --frames 2 --limits minimum";
    const Outcome outcome =
        shell("myriad new 'моя сцена' && mkdir out && myriad render 'моя сцена/' --set count=300 "
              "--set speed=5 --out a.png --dump Scales=s.csv --save out/p.toml" +
              small + " && myriad render out/p.toml --out b.png" + small);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(io::read_bytes(scratch / "a.png"), io::read_bytes(scratch / "b.png"));
    EXPECT_THAT(io::read_text(scratch / "out/p.toml"), mentions("scene = \"../моя сцена\""));
    EXPECT_NEAR(read_numbers(scratch / "s.csv").at(150)[0], 0.5 + (2 * 0.012 * 5 / 60), 1e-6);

    const json runs = json_from("cd 'моя сцена' && myriad bench . --set shadows=off --sweep "
                                "count=10,20 --json" +
                                small)["runs"];
    EXPECT_EQ(runs[1]["scene"], "моя сцена");
    EXPECT_EQ(runs[1]["counters"]["triangles"], 20 * 8);
    EXPECT_EQ(runs[1]["counters"]["draw_calls"], 1);
    EXPECT_EQ(runs[1]["gl_errors"], 0);
}

TEST_F(Commands, AFolderIsATargetHoweverItIsSpelt) {
    ASSERT_EQ(shell("myriad new mine").status, 0);
    for (const std::string target : {"mine", "mine/", "./mine/../mine/.", "mine/scene.toml"}) {
        const json scene = json_from("myriad describe --json " + target);
        EXPECT_EQ(scene["name"], "mine");
        EXPECT_EQ(scene["buffers"], (json{"Scales", "Instances"}));
    }
    EXPECT_EQ(json_from("cd mine; myriad describe scene.toml --json")["name"], "mine");
    EXPECT_EQ(json_from("myriad describe mine:frost --json")["params"][1]["default"], "star");
    EXPECT_THAT(failure("myriad describe mine:frots"), mentions("did you mean 'frost'"));
    EXPECT_THAT(failure("XDG_RUNTIME_DIR=/ myriad mine", 1), mentions("no display"));
    EXPECT_THAT(failure("mkdir empty; myriad render empty"), mentions("no scene.toml"));

    // A scene that came after the first release leaves a folder its name.
    EXPECT_THAT(shell("myriad describe crowd").out, mentions("skinning"));
    EXPECT_EQ(shell("myriad new crowd").err, "");
    EXPECT_THAT(shell("myriad describe crowd").out, testing::Not(mentions("skinning")));
    EXPECT_EQ(shell("myriad describe crowd:frost").status, 0);
    EXPECT_THAT(shell("myriad new morph").err, mentions("built-in scene", "./morph"));
    EXPECT_THAT(shell("myriad new list").err, mentions("built-in command", "./list"));
    EXPECT_EQ(json_from("myriad describe morph --json")["buffers"], json{"particles"});
    EXPECT_EQ(json_from("myriad describe ./morph --json")["buffers"][0], "Scales");
}

TEST_F(Commands, NothingOverwritesAScene) {
    EXPECT_THAT(failure("mkdir a; echo mine >a/scale.vert; myriad new a"),
                mentions("a/scale.vert"));
    EXPECT_THAT(failure("myriad new a/gone/.."), mentions("scale.vert"));
    EXPECT_THAT(failure("myriad new a/scale.vert"), mentions("can't make the folder"));
    EXPECT_EQ(shell("ls -A a; cat a/scale.vert").out, "scale.vert\nmine\n");

    ASSERT_EQ(shell("echo mine >notes.txt; myriad new .").status, 0);
    const std::string scene = io::read_text(scratch / "scene.toml");
    for (const std::string flag : {"--save", "--stats"}) {
        EXPECT_THAT(failure("myriad render . --size 8x8 --frames 1 " + flag + " scene.toml"),
                    mentions("scene.toml"));
    }
    EXPECT_EQ(io::read_text(scratch / "scene.toml"), scene);
    EXPECT_EQ(io::read_text(scratch / "notes.txt"), "mine\n");
}

}  // namespace
}  // namespace myriad::test
