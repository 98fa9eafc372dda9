// A lexer for GLSL, C++ and TOML. It takes any text, half-typed code too, and never fails.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace myriad {

enum class Syntax : std::uint8_t { glsl, toml };

struct Token {
    enum class Kind : std::uint8_t {
        space,
        comment,
        word,    // a name, or a directive with its #
        number,  // without a sign
        string,  // with its quotes
        symbol,  // one character
    };

    Kind kind = Kind::space;
    std::string_view text;

    /// Where the token starts in the code that it came from.
    [[nodiscard]] std::size_t offset_in(std::string_view code) const {
        return static_cast<std::size_t>(text.data() - code.data());
    }
};

/// The tokens are views of `code`, and together they are all of it.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view code, Syntax syntax = Syntax::glsl);

/// The same without spaces and comments.
[[nodiscard]] std::vector<Token> code_tokens_of(std::string_view code,
                                                Syntax syntax = Syntax::glsl);

/// Replaces each comment by a space, and keeps its line breaks.
[[nodiscard]] std::string without_comments(std::string_view glsl);

}  // namespace myriad
