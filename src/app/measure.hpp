// Timed runs, for `bench`.
#pragma once

#include "app/json.hpp"

#include <optional>

namespace myriad::app {

/// Warms `target` up and times it: for `frames` if given, else for 200 frames or 2 seconds.
/// Returns the run's statistics.
[[nodiscard]] Json measure(host::Stage& stage, const host::Target& target,
                           host::FrameRequest request, std::optional<int> frames);

/// The median milliseconds that a kernel takes to copy memory, reading and writing `bytes` in all.
[[nodiscard]] double measure_copy(gpu::Device& device, std::size_t bytes);

}  // namespace myriad::app
