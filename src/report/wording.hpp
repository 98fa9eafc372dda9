// Words and figures that all reports spell alike.
#pragma once

#include "report/document.hpp"

#include <span>
#include <string>
#include <vector>

namespace myriad::report {

/// To three digits or more: "0.312", "16.2", "1250". Null is "-".
[[nodiscard]] std::string ms_text(const Json& ms);

/// "1280x720"
[[nodiscard]] std::string size_text(const Json& size);

/// "a", "a and b", "a, b and c"
[[nodiscard]] std::string listed(std::span<const std::string> words, std::string_view last = "and");

/// The GPU and its driver.
[[nodiscard]] std::vector<Fact> machine_facts(const Json& results);

/// That the results were interrupted, that OpenGL reported errors, and each case that was skipped
/// for a reason of its own.
[[nodiscard]] std::vector<std::string> warnings_of(const Json& results);

}  // namespace myriad::report
