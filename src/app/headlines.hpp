#pragma once

#include "app/json.hpp"
#include "app/options.hpp"

namespace myriad::app {

/// Measures every workload that a scene registered, its baseline and its ceiling. Adds them to the
/// "runs" of `results`, and a line for each workload to its "headlines".
void run_headlines(host::Stage& stage, const Options& options, Json& results);

}  // namespace myriad::app
