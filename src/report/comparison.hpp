#pragma once

#include "report/saved_results.hpp"

namespace myriad::report {

/// Pairs the runs up, and says which is faster, what differs in their set-up, and what has no
/// match. docs/measuring.md describes the result.
[[nodiscard]] Json compare(const SavedResults& a, const SavedResults& b);

}  // namespace myriad::report
