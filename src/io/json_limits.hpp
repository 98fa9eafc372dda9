// Bounds on the shape of JSON, checked on its text before a parser spends stack or memory on it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace myriad::io {

struct JsonLimits {
    std::size_t depth = 0;
    std::size_t values = 0;  // in all
    std::size_t keys = 0;    // of one object
};

/// The first limit that is passed, in words that can follow "it". The text needn't be valid.
[[nodiscard]] std::optional<std::string> json_excess(std::string_view text, JsonLimits limits);

}  // namespace myriad::io
