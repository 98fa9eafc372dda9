#include "core/text.hpp"
#include "io/habits.hpp"
#include "io/toml/preset.hpp"

namespace myriad::test {
namespace {

constexpr const char* clean_preset = R"(format = 1
scene = "morph"
summary = "Zoë's 雪 🌨: x = 0,5 # TRUE"
size = [640, 360]
[params]
camera.eye = [0.5, 2, -9.125]
count = 500000
post = false
t = 0.25
)";

class PresetFiles : public testing::Test {
protected:
    void expect_like_the_clean_one(const std::string& text) const {
        SCOPED_TRACE(text);
        const io::Preset preset = io::load_preset(scratch.write("my プリセット.TOML", text));
        EXPECT_EQ(preset.scene, "morph");
        EXPECT_EQ(preset.summary, "Zoë's 雪 🌨: x = 0,5 # TRUE");
        EXPECT_EQ(preset.size, ivec2(640, 360));
        std::vector<std::string> lines;
        lines.reserve(preset.settings.size());
        for (const Setting& setting : preset.settings) {
            lines.push_back(setting.key + '=' + to_text(setting.value));
        }
        EXPECT_EQ(join(lines, " "), "camera.eye=0.5,2,-9.125 count=500000 post=off t=0.25");
    }

    void
    expect_same_with(std::initializer_list<std::pair<const char*, const char*>> changes) const {
        std::string text = clean_preset;
        for (const auto& [old, with] : changes) {
            ASSERT_THAT(text, mentions(old));
            text = with_every(text, old, with);
        }
        expect_like_the_clean_one(text);
    }

    [[nodiscard]] std::string refusal_with(const std::string& last_line) const {
        const std::string file = scratch.write("p.toml", clean_preset + last_line);
        return refusal([&] { static_cast<void>(io::load_preset(file)); });
    }

    Scratch scratch;
};

TEST_F(PresetFiles, ReadTheSameInEveryEncodingAndLineEnding) {
    for (const std::string& file : in_every_encoding(clean_preset)) {
        expect_like_the_clean_one(file);
    }
}

TEST_F(PresetFiles, AParameterMayBeNamedLikeTheFirstPartOfAnother) {
    io::save_preset(scratch / "saved.toml",
                    {.scene = "mine", .settings = {{"look.ao", true}, {"look", 2.5}}});
    EXPECT_THAT(io::load_preset(scratch / "saved.toml").settings,
                testing::UnorderedElementsAre(testing::Field(&Setting::key, "look.ao"),
                                              testing::Field(&Setting::key, "look")));
}

TEST_F(PresetFiles, SaveAnyUtf8AndRefuseOtherBytes) {
    const io::Path file = scratch / "saved.toml";
    const std::string summary = "tab\t delete\x7F \u2028 雪";
    io::save_preset(file, {.scene = "morph", .summary = summary});
    EXPECT_EQ(io::load_preset(file).summary, summary);
    for (const char* const bytes : {"Zo\xEB", "\xED\xB0\x80", "\xC0\xAF", "\xC3\n\xA9"}) {
        EXPECT_THAT(refusal([&] { io::save_preset(file, {.scene = "morph", .summary = bytes}); }),
                    mentions("not UTF-8"));
    }
}

TEST_F(PresetFiles, TakeSemicolonsWithDecimalCommas) {
    expect_same_with({{"0.25", "0,25  # a quarter"},
                      {"[0.5, 2, -9.125]", "[0,5; 2; -9,125]"},
                      {"640, 360", "640;360"}});
}

TEST_F(PresetFiles, TakeTabsStraySpacesAndEmptyRows) {
    expect_same_with({{"\n", "\t\n\t"}, {"count = ", "count\t=\t"}, {", ", ",\t"}});
    expect_same_with({{"\n", "  \n "}, {"\"morph\"", "\" morph \""}, {"[params]", "[ params ]"}});
    expect_same_with({{"count = ", "\"count \"\xC2\xA0=\xC2\xA0"}});
    expect_same_with({{"\n", "\n\n \n"}, {"format", "\n\nformat"}});
}

TEST_F(PresetFiles, TakeAnyLetterCase) {
    expect_same_with({{"format", "Format"},
                      {"scene", "SCENE"},
                      {"summary", "Summary"},
                      {"size", "SIZE"},
                      {"params", "Params"},
                      {"camera.eye", "Camera.EYE"},
                      {"false", "FALSE"}});
}

TEST_F(PresetFiles, TakeATitleAndKeepTheirLineNumbers) {
    expect_same_with({{"format", "Zoë's preset, week 2\n\n\"For the lab\"\nformat"}});
    const std::string file = scratch.write("p.toml", "A title\n\nformat = = 1");
    EXPECT_THAT(refusal([&] { static_cast<void>(io::load_preset(file)); }), mentions("line 3"));
}

TEST_F(PresetFiles, LeaveTheInsideOfStringsAlone) {
    const std::string words =
        "a = 0,5\n\"b\" = TRUE\n" + std::string(99, '[') + std::string(99, '.');
    for (const char* const quotes : {"'''", R"(""")"}) {
        const std::string text =
            fmt::format("format = 1\nscene = 'a'\nsummary = {0}{1}{0}\n", quotes, words);
        EXPECT_EQ(io::load_preset(scratch.write("p.toml", text)).summary, words);
    }
}

TEST_F(PresetFiles, NameTheCauseOfWhatIsAmbiguous) {
    EXPECT_THAT(refusal_with("seed = 12,500"), mentions("p.toml, line 10", "12500 or 12.500"));
    EXPECT_THAT(refusal_with("sun = [0,5, 2, 9]"), mentions("line 10", "decimal mark"));
    EXPECT_THAT(refusal_with("COUNT = 7"), mentions("'count' is set twice"));
    EXPECT_THAT(refusal_with(R"(to = "C:\My\logo.png")"), mentions("line 10", "paths with /"));
    EXPECT_THAT(refusal_with("# caf\xE9 au lait"), mentions("p.toml", "UTF-8"));
}

TEST_F(PresetFiles, AreRefusedPastTheirLimits) {
    EXPECT_THAT(refusal_with(join(std::vector<std::string>(32, "a"), ".") + " = 1"),
                mentions("nothing was thrown"));
    EXPECT_THAT(refusal_with(join(std::vector<std::string>(33, "a"), ".") + " = 1"),
                mentions("line 10", "limit of 32"));
    EXPECT_THAT(refusal_with("a = " + std::string(100'000, '[')), mentions("limit of 32"));
    EXPECT_THAT(refusal_with(std::string(1U << 20U, '#')), mentions("p.toml", "limit", "1.0 MiB"));
}

}  // namespace
}  // namespace myriad::test
