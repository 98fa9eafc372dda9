#pragma once

#include "report/saved_results.hpp"

namespace myriad::report {

/// Pairs up the runs of two files. The result says which of each pair is faster, what differs in
/// their set-up, and which runs have no match. docs/measuring.md describes it. With
/// `fail_above`, it also lists the runs of `b` that clearly take over so many times as long.
[[nodiscard]] Json compare(const SavedResults& a, const SavedResults& b,
                           std::optional<double> fail_above = {});

}  // namespace myriad::report
