#include "core/random.hpp"
#include "core/tokens.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

std::vector<std::string_view> texts_of(const std::vector<Token>& tokens) {
    std::vector<std::string_view> texts(tokens.size());
    std::ranges::transform(tokens, texts.begin(), &Token::text);
    return texts;
}

TEST(Tokens, KeepNumbersAndStringsWholeAndDropComments) {
    EXPECT_THAT(texts_of(code_tokens_of("#if a1/*b*/-1.5e-3f+.5 // c \\\n d\n0x1e-2 \"x // y\"")),
                testing::ElementsAre("#if", "a1", "-", "1.5e-3f", "+", ".5", "0x1e", "-", "2",
                                     "\"x // y\""));
    EXPECT_THAT(texts_of(code_tokens_of("a = '#1' # b\n\"open\n2", Syntax::toml)),
                testing::ElementsAre("a", "=", "'#1'", "\"open", "2"));
    EXPECT_EQ(without_comments("a/* 1\n2 */b // c\n/*/ open"), "a \nb  \n ");
    EXPECT_EQ(without_comments("#define N 3/*\n*/+ \\\n1\nx"), "#define N 3 + \\\n1\n\nx");
}

TEST(Tokens, AreAllOfAnyTextAndNeverEmpty) {
    constexpr std::string_view letters = "/*\\\"'#.e-1a \n\xC3";
    Random random{3, 0};
    for (int round = 0; round < 2000; ++round) {
        std::string code(random.bits() % 20, ' ');
        std::ranges::generate(code, [&] { return letters[random.bits() % letters.size()]; });
        std::string again;
        for (const Token& token : tokens_of(code, round % 2 == 0 ? Syntax::glsl : Syntax::toml)) {
            ASSERT_FALSE(token.text.empty());
            again += token.text;
        }
        ASSERT_EQ(again, code);
        ASSERT_EQ(std::ranges::count(without_comments(code), '\n'), std::ranges::count(code, '\n'));
    }
}

}  // namespace
}  // namespace myriad::test
