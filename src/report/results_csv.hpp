#pragma once

#include "report/document.hpp"

#include <string>

namespace myriad::report {

/// Of `bench`'s or `advise`'s JSON: a row for each run, and a column for each value that any has.
[[nodiscard]] std::string results_csv(const Json& results);

}  // namespace myriad::report
