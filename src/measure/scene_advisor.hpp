// Finds which of a scene's own switches make it faster on this device, as it is placed and from its
// own camera. docs/measuring.md explains the method.
#pragma once

#include "measure/advice_request.hpp"
#include "measure/sweep.hpp"

namespace myriad::measure {

struct SceneAdvice {
    Json json;
    std::vector<Picture> pictures;
};

struct SceneAdviceOptions {
    std::function<bool()> stop;  // true ends it early, with what was found so far
    std::function<void(std::string_view activity, std::size_t done, std::size_t all)> on_progress;
    std::function<void(const std::vector<std::string>&)> on_notes;
};

/// Throws a MachineError if the scene is too slow to time even with every saving switched on.
[[nodiscard]] SceneAdvice advise_on_scene(gpu::Device& device, const AdviceRequest& asked,
                                          const SceneAdviceOptions& options);

}  // namespace myriad::measure
