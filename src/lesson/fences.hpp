// The two kinds of code block that mean more than code. Both are spelt in TOML, and
// docs/teaching.md describes them.
#pragma once

#include "lesson/demo.hpp"
#include "lesson/excerpt.hpp"
#include "lesson/markdown.hpp"

#include <optional>

namespace myriad::lesson {

/// If the fence says `toml show-me`. Errors name `file` and the line, and paths are relative to it.
[[nodiscard]] std::optional<Demo> demo_in(const Code& code, const io::Path& file);

/// If the fence says `LANGUAGE from = "...", to = "..."`.
[[nodiscard]] std::optional<Search> search_in(const Code& code, const io::Path& file);

}  // namespace myriad::lesson
