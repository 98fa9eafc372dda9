#include "custom/expression.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/tokens.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace myriad::custom {
namespace {

struct Operation {
    std::string_view name;
    std::size_t arguments;
    double (*function)(double, double);
};

constexpr auto operators =
    std::to_array<Operation>({{"+", 2, [](double a, double b) { return a + b; }},
                              {"-", 2, [](double a, double b) { return a - b; }},
                              {"*", 2, [](double a, double b) { return a * b; }},
                              {"/", 2, [](double a, double b) { return a / b; }},
                              {"%", 2, [](double a, double b) { return std::fmod(a, b); }}});

constexpr auto functions =
    std::to_array<Operation>({{"min", 2, [](double a, double b) { return std::min(a, b); }},
                              {"max", 2, [](double a, double b) { return std::max(a, b); }},
                              {"pow", 2, [](double a, double b) { return std::pow(a, b); }},
                              {"sqrt", 1, [](double a, double) { return std::sqrt(a); }},
                              {"cbrt", 1, [](double a, double) { return std::cbrt(a); }},
                              {"ceil", 1, [](double a, double) { return std::ceil(a); }},
                              {"floor", 1, [](double a, double) { return std::floor(a); }}});

}  // namespace

/// A recursive descent parser, with a function for each level of precedence.
class Expression::Parser {
public:
    explicit Parser(std::string_view text) : text_{text}, tokens_{tokens_of(text)} {
        constexpr std::size_t most_tokens = 200;  // which also bounds the recursion
        std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::space; });
        if (tokens_.size() > most_tokens) {
            throw InputError{"{} is too long; give parts of it names under [derived]",
                             in_quotes(text)};
        }
        sum();
        if (!upcoming().empty()) {
            fail("an operator");
        }
    }

    std::vector<Term> terms;

private:
    [[nodiscard]] std::string_view upcoming() const {
        return next_ < tokens_.size() ? tokens_[next_].text : "";
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw InputError{"{} needs {} {}", in_quotes(text_), wanted,
                         upcoming().empty() ? "at its end" : "before " + in_quotes(upcoming())};
    }

    void expect(std::string_view symbol) {
        if (upcoming() != symbol) {
            fail(in_quotes(symbol));
        }
        ++next_;
    }

    void add(const Operation& operation) {
        terms.push_back({.function = operation.function, .arguments = operation.arguments});
    }

    void add_operator(std::string_view symbol) {
        add(*std::ranges::find(operators, symbol, &Operation::name));
    }

    void sum() {
        product();
        while (upcoming() == "+" || upcoming() == "-") {
            const std::string_view symbol = tokens_[next_++].text;
            product();
            add_operator(symbol);
        }
    }

    void product() {
        factor();
        while (upcoming() == "*" || upcoming() == "/" || upcoming() == "%") {
            const std::string_view symbol = tokens_[next_++].text;
            factor();
            add_operator(symbol);
        }
    }

    void factor() {
        std::string word{upcoming()};
        if (word == "-") {
            ++next_;
            terms.emplace_back();
            factor();
            add_operator("-");
        } else if (word == "(") {
            ++next_;
            sum();
            expect(")");
        } else if (!word.empty() && tokens_[next_].kind == Token::Kind::word) {
            ++next_;
            name_or_call(word);
        } else {
            std::erase(word, '_');  // as TOML allows in 1_000
            const std::optional<double> number = parse_number(word);
            if (!number) {
                fail("a number or a name");
            }
            ++next_;
            terms.push_back({.number = *number});
        }
    }

    void name_or_call(const std::string& name) {
        if (upcoming() != "(") {
            terms.push_back({.name = name});
            return;
        }
        const auto* const called = std::ranges::find(functions, name, &Operation::name);
        if (called == functions.end()) {
            std::vector<std::string> known(functions.size());
            std::ranges::transform(functions, known.begin(), &Operation::name);
            throw InputError{"there is no function {}; {}", in_quotes(name), suggest(name, known)};
        }
        for (std::size_t i = 0; i < called->arguments; ++i) {
            expect(i == 0 ? "(" : ",");
            sum();
        }
        expect(")");
        add(*called);
    }

    std::string_view text_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
};

Expression::Expression(std::string_view text) : terms_{Parser{text}.terms} {}

std::vector<std::string> Expression::names() const {
    std::vector<std::string> names;
    for (const Term& term : terms_) {
        if (!term.name.empty()) {
            names.push_back(term.name);
        }
    }
    return names;
}

double Expression::value(const std::function<double(const std::string&)>& value_of) const {
    std::vector<double> stack;
    for (const Term& term : terms_) {
        if (term.function == nullptr) {
            stack.push_back(term.name.empty() ? term.number : value_of(term.name));
        } else {
            const double last = stack.back();
            stack.resize(stack.size() + 1 - term.arguments);
            stack.back() = term.function(stack.back(), last);
        }
    }
    return stack.back();
}

}  // namespace myriad::custom
