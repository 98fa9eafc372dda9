#pragma once

#include "core/tokens.hpp"
#include "ui/widgets/theme.hpp"

#include <string_view>

namespace myriad::ui {

/// The colour of a token in syntax highlighting.
[[nodiscard]] ImU32 ink_of(const Token& token);

/// Shows one line of C++ or GLSL with syntax highlighting, as one ImGui item. The line wraps
/// `margin` short of the window's edge.
void show_code_line(std::string_view line, const Fonts& fonts, float margin = 0);

}  // namespace myriad::ui
