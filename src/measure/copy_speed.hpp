#pragma once

#include "gpu/device.hpp"

namespace myriad::measure {

/// The median milliseconds that a kernel takes to copy memory, reading and writing `bytes` in all.
[[nodiscard]] double copy_ms(gpu::Device& device, std::size_t bytes);

}  // namespace myriad::measure
