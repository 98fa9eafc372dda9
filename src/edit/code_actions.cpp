#include "edit/code_actions.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::edit {
namespace {

/// The plain numbers in an initialiser, such as those of `= vec3(1, -2.5, 3)`.
std::vector<double> numbers_in(std::span<const Token> tokens) {
    std::vector<double> numbers;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (tokens[i].kind == Token::Kind::number || text == "true") {
            const double number =
                parse_number(text.substr(0, text.find_first_of("fFuU"))).value_or(1);
            numbers.push_back(tokens[i - 1].text == "-" ? -number : number);
        }
    }
    return numbers;
}

/// A slider goes from 0 to twice its default, or to both sides for a negative one or a vector.
std::optional<std::string> parameter_keys(std::string_view type, std::vector<double> numbers) {
    numbers.resize(3, numbers.empty() ? 0 : numbers.back());
    const double largest =
        std::abs(std::ranges::max(numbers, {}, [](double x) { return std::abs(x); }));
    const bool is_whole = type == "int" || type == "uint";
    const double usual = is_whole ? 10 : 1;
    const double max = largest == 0 ? usual : std::min(2 * largest, 2e9);
    if (type == "bool") {
        return fmt::format("type = \"switch\"\ndefault = {}\n", numbers[0] != 0);
    }
    if (type == "vec3") {
        return fmt::format("type = \"vector\"\ndefault = [{}, {}, {}]\nmin = {}\nmax = {}\n",
                           numbers[0], numbers[1], numbers[2], -max, max);
    }
    if (type == "float" || is_whole) {
        return fmt::format("type = \"{}\"\ndefault = {}\nmin = {}\nmax = {}\n",
                           is_whole ? "integer" : "number", numbers[0], numbers[0] < 0 ? -max : 0,
                           max);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Literal> Literal::at(std::string_view code, Syntax syntax, std::size_t offset) {
    const std::vector<Token> tokens = code_tokens_of(code, syntax);
    const auto token = std::ranges::find_if(
        tokens, [&](const Token& one) { return one.offset_in(code) + one.text.size() > offset; });
    if (token == tokens.end() || token->offset_in(code) > offset ||
        token->kind != Token::Kind::number) {
        return std::nullopt;
    }
    const auto before = [&](std::ptrdiff_t back) {
        return token - tokens.begin() >= back ? token[-back] : Token{};
    };
    const std::string_view written =
        token->text.substr(0, token->text.find_first_not_of("0123456789._"));
    std::string digits{written};
    std::erase(digits, '_');
    const std::optional<double> value = parse_number(digits);
    if (!value || digits.size() > 15 || lower_case(token->text).starts_with("0x") ||
        before(1).text == "#version") {
        return std::nullopt;
    }
    Literal literal;
    literal.first = token->offset_in(code);
    literal.end = literal.first + token->text.size();
    literal.suffix_ = token->text.substr(written.size());
    literal.value_ = *value;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        literal.decimals_ = std::max(static_cast<int>(digits.size() - point) - 1, 1);
    }
    const bool subtracts = before(2).kind == Token::Kind::number || before(2).text == ")" ||
                           before(2).text == "]" ||
                           (before(2).kind == Token::Kind::word && before(2).text != "return");
    if (literal.first > 0 && code[literal.first - 1] == '-' && !subtracts) {
        --literal.first;
        literal.value_ = -*value;
    }
    literal.follows_minus_ = literal.first > 0 && code[literal.first - 1] == '-';
    return literal;
}

std::string Literal::stepped(int steps) const {
    // A whole number steps by its third digit, or thousands would take metres of dragging.
    const double step =
        decimals_ > 0
            ? std::pow(10, -decimals_)
            : std::pow(10, std::max(std::floor(std::log10(std::abs(value_) + 0.5)) - 2, 0.0));
    double value = value_ + (steps * step);
    if (std::abs(value) < step / 2 || (value < 0 && lower_case(suffix_) == "u")) {
        value = 0;
    }
    return fmt::format("{}{:.{}f}{}", follows_minus_ && value < 0 ? " " : "", value, decimals_,
                       suffix_);
}

std::vector<Include> includes_in(std::string_view glsl) {
    const std::vector<Token> tokens = code_tokens_of(glsl);
    std::vector<Include> includes;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (const auto parts = split(tokens[i + 1].text, '"');
            tokens[i].text == "#include" && parts.size() == 3) {
            includes.push_back({tokens[i].offset_in(glsl), std::string{parts[1]}});
        }
    }
    return includes;
}

std::vector<PlainUniform> plain_uniforms_in(std::string_view glsl) {
    const std::vector<Token> tokens = code_tokens_of(glsl);
    std::vector<PlainUniform> uniforms;
    for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
        const std::string name{tokens[i + 2].text};
        if (tokens[i].text != "uniform" || tokens[i + 2].kind != Token::Kind::word ||
            lower_case(name) != name || (tokens[i + 3].text != ";" && tokens[i + 3].text != "=")) {
            continue;
        }
        const auto rest = std::span{tokens}.subspan(i + 3);
        if (const auto keys = parameter_keys(
                tokens[i + 1].text,
                numbers_in({rest.begin(), std::ranges::find(rest, ";", &Token::text)}))) {
            uniforms.push_back(
                {tokens[i].offset_in(glsl), name, fmt::format("\n[params.{}]\n{}", name, *keys)});
        }
    }
    return uniforms;
}

Fault Fault::of(const std::string& error) {
    const std::size_t end = error.find(": ");
    Fault fault{.file = error.substr(0, end)};
    for (const std::string_view mark : {", line ", ":"}) {
        const std::size_t at = fault.file.rfind(mark);
        const auto line = at == std::string::npos
                              ? std::nullopt
                              : parse_number(fault.file.substr(at + mark.size()));
        if (fault.line == 0 && line >= 1 && line < 1e9) {
            fault.line = static_cast<std::size_t>(*line);
            fault.file.resize(at);
        }
    }
    fault.file = fault.file.substr(0, fault.file.find(" + "));  // a program's name lists its stages
    for (const char* const ending : {".toml", ".glsl", ".comp", ".vert", ".geom", ".frag"}) {
        if (end != std::string::npos && fault.file.ends_with(ending)) {
            fault.message = error.substr(end + 2);
            return fault;
        }
    }
    return {.message = error};
}

}  // namespace myriad::edit
