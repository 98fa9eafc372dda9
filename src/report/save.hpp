// Results as files.
#pragma once

#include "io/file.hpp"
#include "report/document.hpp"

#include <span>
#include <string>
#include <vector>

namespace myriad::report {

/// That save() takes.
[[nodiscard]] std::vector<std::string> extensions();

/// Writes the results as JSON or CSV, or their document as a page, as the extension says.
void save(const io::Path& file, const Json& results, const Document& document,
          std::span<const Picture> pictures);

}  // namespace myriad::report
