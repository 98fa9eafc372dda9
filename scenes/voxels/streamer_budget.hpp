// How long streaming may take in a frame.
#pragma once

#include <algorithm>

namespace myriad::voxels {

/// Follows the rest of the frame's cost: streaming may add half as much again, so a frame that
/// streams never stands out, and a slow machine with long frames still fills its world.
class StreamBudget {
public:
    static constexpr double min_ms = 0.5;
    static constexpr double max_ms = 50;

    /// Call once a frame with its length, and with how much of that was streaming.
    void observe(double frame_ms, double streaming_ms) {
        const double wanted = std::clamp((frame_ms - streaming_ms) / 2, min_ms, max_ms);
        // It falls at once but rises slowly, so that one long frame does not cause another.
        ms_ = std::min(wanted, ms_ * 1.1);
    }

    [[nodiscard]] double ms() const { return ms_; }

private:
    double ms_ = 4;
};

}  // namespace myriad::voxels
