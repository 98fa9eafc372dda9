#include "core/tokens.hpp"

#include <algorithm>
#include <utility>

namespace myriad {
namespace {

bool is_decimal_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_part_of_word(char letter) {
    return is_decimal_digit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// In GLSL, a backslash carries a comment on to the next line.
std::size_t line_comment_length(std::string_view code, Syntax syntax) {
    std::size_t end = code.find('\n');
    while (syntax == Syntax::glsl && end != std::string_view::npos &&
           (code.substr(0, end).ends_with('\\') || code.substr(0, end).ends_with("\\\r"))) {
        end = code.find('\n', end + 1);
    }
    return end;
}

std::size_t string_length(std::string_view code) {
    std::size_t end = 1;
    for (; end < code.size() && code[end] != '\n'; ++end) {
        if (code[end] == code.front()) {
            return end + 1;
        }
    }
    return end;
}

std::size_t number_length(std::string_view code) {
    const bool is_hexadecimal = code.starts_with("0x") || code.starts_with("0X");
    std::size_t end = 1;
    for (; end < code.size(); ++end) {
        const bool signs_exponent = (code[end] == '-' || code[end] == '+') && !is_hexadecimal &&
                                    (code[end - 1] == 'e' || code[end - 1] == 'E');
        if (!is_part_of_word(code[end]) && code[end] != '.' && code[end] != '\'' &&
            !signs_exponent) {
            break;
        }
    }
    return end;
}

Token first_token_of(std::string_view code, Syntax syntax) {
    using enum Token::Kind;
    constexpr std::string_view spaces = " \t\r\n";
    const char first = code.front();
    if (spaces.find(first) != std::string_view::npos) {
        return {space, code.substr(0, code.find_first_not_of(spaces))};
    }
    if (code.starts_with(syntax == Syntax::toml ? "#" : "//")) {
        return {comment, code.substr(0, line_comment_length(code, syntax))};
    }
    if (syntax == Syntax::glsl && code.starts_with("/*")) {
        return {comment, code.substr(0, std::min(code.find("*/", 2), code.size()) + 2)};
    }
    if (first == '"' || (syntax == Syntax::toml && first == '\'')) {
        return {string, code.substr(0, string_length(code))};
    }
    if (is_decimal_digit(first) || (first == '.' && code.size() > 1 && is_decimal_digit(code[1]))) {
        return {number, code.substr(0, number_length(code))};
    }
    if (is_part_of_word(first) || first == '#') {
        return {word, {code.begin(), std::ranges::find_if_not(code.substr(1), is_part_of_word)}};
    }
    return {symbol, code.substr(0, 1)};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view code, Syntax syntax) {
    std::vector<Token> tokens;
    while (!code.empty()) {
        code.remove_prefix(tokens.emplace_back(first_token_of(code, syntax)).text.size());
    }
    return tokens;
}

std::vector<Token> code_tokens_of(std::string_view code, Syntax syntax) {
    std::vector<Token> tokens = tokens_of(code, syntax);
    std::erase_if(tokens, [](const Token& token) {
        return token.kind == Token::Kind::space || token.kind == Token::Kind::comment;
    });
    return tokens;
}

std::string without_comments(std::string_view glsl) {
    std::string code;
    std::string owed;  // the line breaks of a comment within a directive, which must not end that
    bool in_directive = false;
    for (const Token& token : tokens_of(glsl)) {
        in_directive = in_directive || token.text.starts_with('#');
        if (token.kind == Token::Kind::comment) {
            code += ' ';
            (in_directive ? owed : code)
                .append(static_cast<std::size_t>(std::ranges::count(token.text, '\n')), '\n');
            continue;
        }
        if (token.text.find('\n') != std::string_view::npos && !code.ends_with('\\')) {
            in_directive = false;
            code += std::exchange(owed, "");
        }
        code += token.text;
    }
    return code + owed;
}

}  // namespace myriad
