// Reads a TOML file's text, and repairs common typing habits that a strict parser would refuse.
#pragma once

#include "io/file.hpp"

#include <cstdint>
#include <string>

namespace myriad::io {

inline constexpr std::uint64_t max_toml_bytes = 1U << 20U;
inline constexpr std::size_t max_toml_nesting = 32;  // of brackets, and of the parts of a key

/// Reads a file as people type it: with a title on top, `TRUE`, `0,25` or `[0,5; 2; 9]`. Valid TOML
/// stays as it is, and every line keeps its number. Refuses a file that is too large or too deeply
/// nested, and a number that could mean two things.
[[nodiscard]] std::string read_toml_text(const Path& path);

/// Does the same for the text that an editor has of that file.
[[nodiscard]] std::string mended_toml_text(std::string text, const Path& path);

}  // namespace myriad::io
