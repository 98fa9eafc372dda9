// OpenGL with nothing on the screen: through EGL, or in a build without it, in a hidden window.
#pragma once

#include "app/options.hpp"
#include "gpu/device.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace myriad::app {

/// What each number of `--device` stands for. GPUs come before software drivers.
[[nodiscard]] std::vector<std::string> headless_devices();

class Headless {
public:
    /// Without an index, takes the first device that has OpenGL 4.5.
    Headless(std::optional<int> device_index, bool minimum_limits);

    /// As --device, --limits and --edits say.
    explicit Headless(const Options& options);

    [[nodiscard]] gpu::Device& device() { return device_; }

private:
    std::shared_ptr<void> context_;  // current until it is released
    gpu::Device device_;
};

}  // namespace myriad::app
