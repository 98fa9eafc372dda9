// A workload of `advise`'s JSON in words and as a chart. The window shows these too.
#pragma once

#include "report/document.hpp"

namespace myriad::report {

[[nodiscard]] Verdict verdict_of(const Json& advice, const Json& workload);
[[nodiscard]] LineChart chart_of(const Json& advice, const Json& workload);

/// "indirect", or "too close to call: indirect and culled", for an entry of `counts`.
[[nodiscard]] std::string winner_text(const Json& workload, const Json& standing);

/// What the check of the pictures found.
[[nodiscard]] std::string pictures_text(const Json& advice);

}  // namespace myriad::report
