#pragma once

#include <chrono>
#include <utility>

namespace myriad {

/// Wall-clock time since construction or the last lap.
class Stopwatch {
public:
    [[nodiscard]] double ms() const { return Milliseconds{Clock::now() - start_}.count(); }
    [[nodiscard]] double seconds() const { return ms() / 1000; }

    double lap_ms() {
        const Clock::time_point now = Clock::now();
        return Milliseconds{now - std::exchange(start_, now)}.count();
    }

private:
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;

    Clock::time_point start_ = Clock::now();
};

}  // namespace myriad
