// A parameter as a run-time description: what it is called, what it accepts and how it is spelt.
#pragma once

#include "core/math.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace myriad {

using Value = std::variant<bool, std::int64_t, double, dvec3, std::string>;

enum class ParamType : std::uint8_t {
    toggle,   // bool
    integer,  // std::int64_t
    number,   // double
    vector,   // dvec3
    choice,   // std::string: one of `choices`
    source,   // std::string: one of `choices`, or the path of a file
    text,     // std::string: any words
    colors,   // std::string: a gradient, as core/ramp.hpp spells it
    curve,    // std::string: the same with a number at each stop
    points,   // std::string: places, as core/points.hpp spells them
};

struct Range {
    double min = 0;
    double max = 0;
};

struct ParamOptions {
    bool restarts = false;               // a change builds the scene anew
    bool advanced = false;               // the panel folds it away
    std::optional<double> software_cap;  // the window starts no higher on a software driver
    bool logarithmic = false;            // its slider is, although its range starts at 0
};

inline constexpr ParamOptions restarts{.restarts = true};
inline constexpr ParamOptions advanced{.advanced = true};

struct ParamSpec {
    std::string name;
    ParamType type = ParamType::toggle;
    Value initial;
    std::string help;
    ParamOptions options;
    Range range;                          // of an integer, a number or each part of a vector
    std::vector<std::string> choices;     // of a choice or a source
    std::vector<std::string> extensions;  // of the files that a source is usually kept in

    /// Turns any spelling of a value (text, too) into this parameter's type, or throws an
    /// InputError that says what would be right.
    [[nodiscard]] Value accept(const Value& given) const;

    /// Whether `value` stands for a file and not for a built-in name.
    [[nodiscard]] bool names_file(const Value& value) const;
};

[[nodiscard]] std::string_view type_name(ParamType type);

/// How a value is written, for the types that have neither a range nor choices.
[[nodiscard]] std::string_view type_form(ParamType type);

/// A value as it is written on the command line.
[[nodiscard]] std::string to_text(const Value& value);

}  // namespace myriad
