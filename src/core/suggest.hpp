// Help for mistyped names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace myriad {

/// The known name that `typed` was most likely meant to be, if any is close.
[[nodiscard]] std::optional<std::string> nearest_name(std::string_view typed,
                                                      std::span<const std::string> known);

/// The end of an error message: "did you mean 'count'?", or else the list of known names.
[[nodiscard]] std::string suggest(std::string_view typed, std::span<const std::string> known);

}  // namespace myriad
