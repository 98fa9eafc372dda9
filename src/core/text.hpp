// Reading and writing small pieces of text, whatever the locale.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace myriad {

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string join(std::span<const std::string> words, std::string_view separator);

/// Whether a byte of UTF-8 is a letter's second or later, so that text mustn't be cut before it.
[[nodiscard]] constexpr bool continues_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The finite number that is all of `text`, give or take spaces and a plus sign.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

/// Someone's input made fit for a one-line message: in quotes, shortened, no control characters.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// "1,048,576"
[[nodiscard]] std::string format_count(std::uint64_t count);

/// "1.5 MiB"
[[nodiscard]] std::string format_bytes(std::uint64_t bytes);

}  // namespace myriad
