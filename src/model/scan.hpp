// Taking lines, words and numbers off the front of a file's bytes.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <optional>
#include <string_view>

namespace myriad::model {

static_assert(std::endian::native == std::endian::little, "binary model files are read in place");

/// The caller has checked that it is in range.
template <class T>
[[nodiscard]] T value_at(std::string_view bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

/// A line ends in LF, CR or both.
inline std::string_view take_line(std::string_view& text) {
    std::size_t length = 0;
    // A window at a time, or a file with one kind of ending would be searched whole for the other.
    for (bool found = false; !found && length < text.size();) {
        const std::string_view window = text.substr(length, 128);
        const std::size_t end = std::min({window.find('\n'), window.find('\r'), window.size()});
        found = end < window.size();
        length += end;
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

/// Empty when only space is left.
inline std::string_view take_word(std::string_view& text) {
    const auto is_space = [&](std::size_t at) {
        return static_cast<unsigned char>(text[at]) <= ' ';
    };
    std::size_t first = 0;
    while (first < text.size() && is_space(first)) {
        ++first;
    }
    std::size_t last = first;
    while (last < text.size() && !is_space(last)) {
        ++last;
    }
    const std::string_view word = text.substr(first, last - first);
    text.remove_prefix(last);
    return word;
}

/// The number that is all of `word`. It may be NaN or infinite.
template <class T>
[[nodiscard]] std::optional<T> number_in(std::string_view word) {
    if (word.starts_with('+')) {
        word.remove_prefix(1);
    }
    T value{};
    const char* const first = word.data();
    const auto [last, error] = std::from_chars(first, first + word.size(), value);
    return error == std::errc{} && last == first + word.size() ? std::optional{value}
                                                               : std::nullopt;
}

}  // namespace myriad::model
