#pragma once

#include "host/scene/scene.hpp"

#include <functional>

namespace myriad::host {

/// Fills a very large buffer a segment at a time. The window gets one segment in each frame, so it
/// stays alive. A command gets them all at once, and `render` shows their progress.
class Filling {
public:
    /// `what` completes the caption, as in "Scattering rocks".
    Filling(std::string what, std::size_t total, std::size_t segment)
        : what_{std::move(what)}, total_{total}, segment_{segment} {}

    /// Calls `fill` with the next segments, if any are left.
    void advance(const Frame& frame, const std::function<void(gpu::Items)>& fill);

    /// Calls `fill` with just one segment. In a constructor, that is all of a small buffer.
    void advance_once(const std::function<void(gpu::Items)>& fill);

    void start_again() { filled_ = 0; }

    [[nodiscard]] std::size_t filled() const { return filled_; }
    [[nodiscard]] bool is_done() const { return filled_ == total_; }

    /// Says how far it has got, until it is done.
    [[nodiscard]] std::vector<Caption> captions() const;

private:
    std::string what_;
    std::size_t total_;
    std::size_t segment_;
    std::size_t filled_ = 0;
};

}  // namespace myriad::host
