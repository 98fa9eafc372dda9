#pragma once

#include "gpu/device.hpp"

#include <filesystem>
#include <optional>

namespace myriad::app {

/// Returns the result of this driver's first race of the rasterisers, which is kept in `folder`. A
/// race may end differently each time, and `render` must give the same picture each time. So if the
/// result can't be kept, there is none.
[[nodiscard]] std::optional<float> kept_crossover(gpu::Device& device,
                                                  const std::filesystem::path& folder);

}  // namespace myriad::app
