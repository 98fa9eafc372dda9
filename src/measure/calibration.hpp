// A fixed workload, whose time says how fast the machine was while something else was measured.
#pragma once

#include "gpu/device.hpp"
#include "measure/json.hpp"

namespace myriad::measure {

struct Calibration {
    double cpu_ms = 0;
    double gpu_ms = 0;
};

/// Takes about a fifth of a second.
[[nodiscard]] Calibration calibrate(gpu::Device& device);

/// Calibrates again, and returns the mean of that and the one from `before` the measurement.
[[nodiscard]] Json calibration_json(gpu::Device& device, std::optional<Calibration> before = {});

}  // namespace myriad::measure
