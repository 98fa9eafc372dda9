#include "custom/expression.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

double value_with_n_as_10(std::string_view text) {
    return custom::Expression{text}.value([](const std::string&) { return 10; });
}

TEST(Expression, HasTheUsualPrecedence) {
    EXPECT_EQ(value_with_n_as_10("2 + 3 * n - 8 / 4 / 2"), 31);
    EXPECT_EQ(value_with_n_as_10("-(n - 4) * -2 - -1"), 13);
    EXPECT_EQ(
        value_with_n_as_10("max(ceil(n / 4), pow(2, n % 4)) + floor(sqrt(n)) + min(1_000, 2e3)"),
        1007);
    EXPECT_DOUBLE_EQ(value_with_n_as_10("cbrt(n * 100)"), 10);
}

TEST(Expression, AMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"n +", "a number or a name at its end"},
        {"(n", "')'"},
        {"n n", "an operator before 'n'"},
        {"sqr(n)", "did you mean 'sqrt'"},
        {"min(n)", "','"},
        {"n // 2", "an operator"},
        {"2x", "before '2x'"},
        {std::string(500, '('), "too long"}};
    for (const auto& mistake : mistakes) {
        EXPECT_THAT(refusal([&] { value_with_n_as_10(mistake.first); }), mentions(mistake.second));
    }
}

}  // namespace
}  // namespace myriad::test
