#include "core/text.hpp"
#include "host/stage/target.hpp"
#include "io/image/image.hpp"
#include "lesson/lesson.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

std::string target_refusal(const std::string& text) {
    return refusal([&] { static_cast<void>(host::resolve_target(text).make_params()); });
}

TEST(Presets, Format1OpensWhole) {
    const host::Target target = host::resolve_target(MYRIAD_TEST_DATA "/preset-format-1.toml");
    const auto params = target.make_params();
    EXPECT_EQ(target.scene->name, "morph");
    EXPECT_EQ(target.size, ivec2(640, 360));
    EXPECT_EQ(params->seed, 7);
    EXPECT_EQ(params->eye.get(), dvec3(0, 2, 9));
    EXPECT_EQ(params->fov, 50.5);
    EXPECT_FALSE(params->post);
    EXPECT_EQ(to_text(params->at("count").value()), "500000");
    EXPECT_EQ(to_text(params->at("blend").value()), "opaque");
    EXPECT_EQ(to_text(params->at("t").value()), "0.25");
    EXPECT_TRUE(std::filesystem::equivalent(to_text(params->at("to").value()),
                                            MYRIAD_TEST_DATA "/../../assets/panel.png"));
}

/// On Windows, a file's name is Unicode and has no double quote.
constexpr bool names_are_any_bytes = sizeof(io::Path::value_type) == 1;

TEST(Presets, SurviveSavingAndMovingWithTheirFiles) {
    const Scratch scratch;
    const std::string name = names_are_any_bytes ? "\"my\" lögo.png" : "'my' lögo.png";
    const std::string image = scratch.write("project/art/" + name, "");
    const std::string named_like_a_shape = scratch.write("project/knot", "");
    const host::Target target = host::resolve_target("morph").with(
        {{"to", image}, {"from", named_like_a_shape}, {"t", 1.0 / 3}});
    host::save_preset(scratch / "project/mine.toml", target, *target.make_params());
    std::filesystem::rename(scratch / "project", scratch / "moved");

    const auto params = host::resolve_target((scratch / "moved/mine.toml").string()).make_params();
    EXPECT_EQ(params->at("t").value(), Value{1.0 / 3});
    EXPECT_TRUE(std::filesystem::equivalent(to_text(params->at("to").value()),
                                            scratch / "moved/art" / name));
    EXPECT_TRUE(
        std::filesystem::equivalent(to_text(params->at("from").value()), scratch / "moved/knot"));
}

TEST(Presets, SavingKeepsTheSummaryAndTheCountThatWasAskedFor) {
    const Scratch scratch;
    const std::string file =
        scratch.write("mine.toml", "format=1\rscene='morph'\rsummary='Note'\rparams.count=90000");
    const host::Target capped = host::capped_for_software(host::resolve_target(file));
    ASSERT_NE(to_text(capped.make_params()->at("count").value()), "90000");
    host::save_preset(file, capped, *capped.make_params());
    EXPECT_THAT(io::read_text(file), mentions("count = 90000", "Note"));
    host::save_preset(file, capped, *capped.with({{"count", "7"}}).make_params());
    EXPECT_THAT(io::read_text(file), mentions("count = 7\n", "look.ao = true"));
    host::save_preset(file, capped, *capped.with({{"look.antialiasing", "off"}}).make_params());
    EXPECT_THAT(io::read_text(file), mentions("look.antialiasing = \"off\""));

    if (!names_are_any_bytes) {
        return;
    }
    const host::Target latin1 = capped.with({{"to", scratch.write("caf\xe9.png", "")}});
    EXPECT_THAT(refusal([&] { host::save_preset(file, latin1, *latin1.make_params()); }),
                mentions("UTF-8"));
}

TEST(Presets, ErrorsNameTheFileTheLineAndTheFix) {
    const Scratch scratch;
    const auto with = [&](const std::string& text) {
        return target_refusal(scratch.write("p.toml", text));
    };
    const std::string head = "format = 1\nscene = \"morph\"\n";
    EXPECT_THAT(with("scene = \"morph\""), mentions("p.toml", "format = 1"));
    EXPECT_THAT(with("format = 2"), mentions("format 2", "update"));
    EXPECT_THAT(with("format = 1\nscene = \"morf\""), mentions("p.toml", "did you mean 'morph'"));
    EXPECT_THAT(with(head + "size = [20000, 4]"), mentions("line 3", "16384"));
    EXPECT_THAT(with(head + "params.camera.eye = [0, 0, 0]"), mentions("p.toml", "same point"));
    EXPECT_THAT(with(head + join(std::vector<std::string>(30'000, "a"), ".") + " = 1"),
                mentions("nest"));
    EXPECT_THAT(with(head + "count = 5"), mentions("line 3", "[params]"));
    EXPECT_THAT(with(head + "[params]\ncount = = 5"), mentions("line 4", "TOML"));
    EXPECT_THAT(with(head + "[params]\ncont = 5"), mentions("line 4", "did you mean 'count'"));
    EXPECT_THAT(with(head + "[params]\ncount = -5"), mentions("line 4", "count must be"));
    EXPECT_THAT(with(head + "[params]\ncamera.eye = [1, 2]"), mentions("line 4", "[x, y, z]"));
    EXPECT_THAT(with(head + "[params]\nto = \"knott\""), mentions("line 4", "did you mean 'knot'"));
    EXPECT_THAT(with(head + "[params]\nto = \"gone.png\""), mentions("line 4", "gone.png"));
}

TEST(Targets, ADataFileOpensTheSceneThatSuitsIt) {
    const Scratch scratch;
    EXPECT_EQ(host::resolve_target(scratch.write("Photo.JPG", "")).scene->name, "morph");
    EXPECT_EQ(host::resolve_target(scratch.write("list.csv", "")).scene->name, "transforms");
    EXPECT_THAT(target_refusal(scratch.write("notes.txt", "")), mentions("notes.txt", ".csv"));
    EXPECT_THAT(target_refusal("transforms:latice"), mentions("did you mean 'lattice'"));
}

TEST(Targets, LaterSettingsWin) {
    const auto params =
        host::resolve_target("transforms:lattice").with({{"count", "9"}}).make_params();
    EXPECT_EQ(to_text(params->at("count").value()), "9");
    EXPECT_EQ(to_text(params->at("components").value()), "pr");
}

/// A scene of the course must have its pictures. Any other may do without.
void expect_thumbnail(const host::SceneInfo& scene, const std::string& preset) {
    const io::Path file = scene.thumbnail_file(preset);
    if (exists(file) ||
        std::ranges::count(lesson::course(), &scene, &lesson::CourseEntry::scene) > 0) {
        EXPECT_EQ(io::load_image(file).size, ivec2(640, 360));
    }
}

TEST(Gallery, EverySceneAndPresetHasAPictureAndASummary) {
    for (const host::SceneInfo& scene : host::scenes()) {
        expect_thumbnail(scene, "");
        for (const std::string& preset : scene.preset_names()) {
            expect_thumbnail(scene, preset);
            EXPECT_NE(host::resolve_target(scene.name + ':' + preset).summary, "");
        }
    }
}

}  // namespace
}  // namespace myriad::test
