#include "core/random.hpp"
#include "edit/code_actions.hpp"
#include "edit/text_buffer.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

using edit::Motion;
using edit::TextBuffer;

TEST(TextBuffer, IndentsABlockAsItIsTyped) {
    TextBuffer buffer;
    for (const char letter : std::string_view{"f() {\nif (a) {\nb;\n}\n}"}) {
        if (letter == '\n') {
            buffer.new_line();
        } else {
            buffer.type({&letter, 1});
        }
    }
    EXPECT_EQ(buffer.text(), "f() {\n    if (a) {\n        b;\n    }\n}");
    buffer.move_to(buffer.offset_at(1, 6));
    buffer.move_to(buffer.offset_at(4, 0), true);
    buffer.indent(false);
    EXPECT_EQ(buffer.text(), "f() {\nif (a) {\n    b;\n}\n}");
    buffer.indent(true);
    buffer.indent(true);
    EXPECT_EQ(buffer.text(), "f() {\n        if (a) {\n            b;\n        }\n}");
}

TEST(TextBuffer, MovesByLettersOfAnyLengthAndKeepsItsColumn) {
    TextBuffer buffer{"a\xC3\xA9z long\nb\n\tc_d e"};
    buffer.move(Motion::word_right);
    EXPECT_EQ(buffer.column_of(buffer.cursor()), 3);
    buffer.move(Motion::left);
    buffer.erase(Motion::left);
    EXPECT_EQ(buffer.line(0), "az long");
    buffer.move(Motion::line_end);
    buffer.move_by_lines(1);
    buffer.move_by_lines(1);
    buffer.move(Motion::line_start, true);
    EXPECT_EQ(buffer.selected(), "c_d");
}

TEST(TextBuffer, FindsInAnyCaseAndGoesRound) {
    TextBuffer buffer{"Pull pull PULL"};
    std::vector<std::size_t> found;
    for (const bool forwards : {true, true, true, false, false}) {
        ASSERT_TRUE(buffer.find("pull", forwards));
        found.push_back(buffer.selection_start());
    }
    EXPECT_THAT(found, testing::ElementsAre(5, 10, 0, 10, 5));
    EXPECT_FALSE(buffer.find("push"));
}

TEST(TextBuffer, ARunOfTypingIsOneStepToUndo) {
    TextBuffer buffer{"x"};
    buffer.type("a");
    buffer.type("b");
    buffer.erase(Motion::left);
    buffer.type("c");
    buffer.move(Motion::end);
    buffer.type("d");
    buffer.undo();
    EXPECT_EQ(buffer.text(), "acx");
    buffer.undo();
    EXPECT_EQ(buffer.text(), "x");
}

TEST(TextBuffer, AnyEditsCanBeUndoneAndRedone) {
    const std::string start = "one {\n\ttwo \xC3\xA9\n}\n";
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Random random{seed, 0};
        TextBuffer buffer{start};
        const auto motion = [&] { return static_cast<Motion>(random.bits() % 8); };
        const std::vector<std::function<void()>> edits{
            [&] { buffer.type(random.bits() % 2 == 0 ? "}" : "\xC3\xA9"); },
            [&] { buffer.paste(buffer.selected()); },
            [&] { buffer.new_line(); },
            [&] { buffer.erase(motion()); },
            [&] { buffer.indent(random.bits() % 2 == 0); },
            [&] { buffer.move(motion(), random.bits() % 2 == 0); },
            [&] { buffer.move_by_lines(static_cast<int>(random.bits() % 5) - 2, true); },
            [&] { buffer.undo(); }};
        for (int i = 0; i < 40; ++i) {
            edits[random.bits() % edits.size()]();
        }
        buffer.paste("end");
        const std::string end = buffer.text();
        for (const auto step : {&TextBuffer::undo, &TextBuffer::redo}) {
            for (int i = 0; i < 41; ++i) {
                (buffer.*step)();
            }
            ASSERT_EQ(buffer.text(), step == &TextBuffer::undo ? start : end) << seed;
        }
    }
}

TEST(CodeActions, ADraggedNumberKeepsItsTypeAndStaysValidCode) {
    const auto dragged = [](std::string code, int steps, Syntax syntax = Syntax::glsl) {
        const auto literal = edit::Literal::at(code, syntax, code.find_last_of("123456789"));
        return literal ? code.replace(literal->first, literal->end - literal->first,
                                      literal->stepped(steps))
                       : "none";
    };
    EXPECT_EQ(dragged("a = 0.75;", 30), "a = 1.05;");
    EXPECT_EQ(dragged("a = (-1.);", 10), "a = (0.0);");
    EXPECT_EQ(dragged("return -.5f;", 7), "return 0.2f;");
    EXPECT_EQ(dragged("a-0.2", -5), "a- -0.3");
    EXPECT_EQ(dragged("n = 3u", -9), "n = 0u");
    EXPECT_EQ(dragged("x * 1.5e-3", 1), "x * 1.6e-3");
    EXPECT_EQ(dragged("max = 20_000", 3, Syntax::toml), "max = 20300");
    for (const char* const code : {"vec3", "0x1fu", "// 12", "#version 450", "\"a1\""}) {
        EXPECT_EQ(dragged(code, 1), "none") << code;
    }
}

TEST(CodeActions, FindIncludesUniformsAndThePlacesOfErrors) {
    constexpr std::string_view code =
        "/*\n#include \"no\"\n*/\n#include \"a.glsl\"\nuniform vec3 wind = vec3(1, -2.5, 0);\n"
        "uniform uint n;\nuniform mat4 m;\n// uniform float no;\n";
    ASSERT_EQ(edit::includes_in(code).size(), 1);
    EXPECT_EQ(edit::includes_in(code)[0].file, "a.glsl");
    const std::vector<edit::PlainUniform> uniforms = edit::plain_uniforms_in(code);
    ASSERT_EQ(uniforms.size(), 2);
    EXPECT_THAT(uniforms[0].parameter,
                mentions("[params.wind]", "\"vector\"", "[1, -2.5, 0]", "min = -5"));
    EXPECT_THAT(uniforms[1].parameter, mentions("\"integer\"", "default = 0\nmin = 0\nmax = 10\n"));

    const auto parts = [](const std::string& error) {
        const edit::Fault fault = edit::Fault::of(error);
        return fmt::format("{}|{}|{}", fault.file, fault.line, fault.message);
    };
    EXPECT_EQ(parts("C:/a/b.comp:12: error: x"), "C:/a/b.comp|12|error: x");
    EXPECT_EQ(parts("a/scene.toml, line 3: unknown key"), "a/scene.toml|3|unknown key");
    EXPECT_EQ(parts("a.vert + b.frag: no main"), "a.vert|0|no main");
    EXPECT_EQ(parts("a.csv, line 3: bad"), "|0|a.csv, line 3: bad");
}

}  // namespace
}  // namespace myriad::test
