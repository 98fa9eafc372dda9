// What the editor understands of the code in it: numbers to drag, includes to open, uniforms to
// make sliders of, and the places of errors.
#pragma once

#include "core/tokens.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::edit {

/// A decimal literal. A minus sign is part of it, unless that subtracts.
class Literal {
public:
    /// The one that has the letter at `offset` in it.
    [[nodiscard]] static std::optional<Literal> at(std::string_view code, Syntax syntax,
                                                   std::size_t offset);

    /// The literal in the same style, so many steps larger. A step is one in its last place.
    [[nodiscard]] std::string stepped(int steps) const;

    std::size_t first = 0;
    std::size_t end = 0;

private:
    double value_ = 0;
    int decimals_ = 0;
    std::string suffix_;  // an exponent, or a letter for its type
    bool follows_minus_ = false;
};

struct Include {
    std::size_t offset = 0;
    std::string file;
};

[[nodiscard]] std::vector<Include> includes_in(std::string_view glsl);

/// A uniform of a type that a parameter can have.
struct PlainUniform {
    std::size_t offset = 0;
    std::string name;
    std::string parameter;  // the TOML that declares it, with its initialiser as the default
};

[[nodiscard]] std::vector<PlainUniform> plain_uniforms_in(std::string_view glsl);

/// An error's message, taken apart.
struct Fault {
    std::string file;
    std::size_t line = 0;  // from 1, or 0 if it names none
    std::string message;

    /// Reads "FILE:LINE: ...", "FILE, line LINE: ..." or "FILE: ...", where FILE is a shader or
    /// TOML.
    [[nodiscard]] static Fault of(const std::string& error);
};

}  // namespace myriad::edit
