// `bench`'s results as a table and as CSV. Both are made from its JSON.
#pragma once

#include "app/json.hpp"

#include <string>

namespace myriad::app {

void print_results(const Json& results);

/// A row for each run, and a column for each value that any run has.
[[nodiscard]] std::string results_csv(const Json& results);

}  // namespace myriad::app
