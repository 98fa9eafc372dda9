#include "io/encoding.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace myriad::io {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
    const std::uint32_t tail =
        (code < 0x80 ? 0U : 1U) + (code < 0x800 ? 0U : 1U) + (code < 0x10000 ? 0U : 1U);
    constexpr std::array<std::uint32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead.at(tail) | (code >> (6 * tail)));
    for (std::uint32_t left = tail; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

std::string utf16_to_utf8(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {  // a surrogate pair
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

}  // namespace

std::string as_utf8(std::string bytes) {
    // Without a mark, UTF-16 shows in the zero half of the first letter.
    const bool has_zero_half = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    if (has_zero_half || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        bytes = utf16_to_utf8(bytes, bytes[0] == '\0' || bytes[1] == '\xFF');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

}  // namespace myriad::io
