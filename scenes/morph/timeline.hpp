#pragma once

#include <cstddef>
#include <cstdint>

namespace myriad::morph {

/// What follows the first morph.
enum class Then : std::uint8_t { tour, back, stay };

/// The stops are numbered: 0 is `from`, 1 is `to`, and the rest are the other shapes. A leg goes
/// from one stop to the next, and then rests there.
struct Timeline {
    std::size_t start = 0;
    std::size_t goal = 1;
    double progress = 0;  // past 1 while resting

    void advance(double seconds, double duration, double rest, Then then, std::size_t stops) {
        progress += seconds / duration;
        if (then != Then::stay && progress >= 1 + (rest / duration)) {
            progress = 0;
            start = goal;
            goal = (goal + 1) % (then == Then::tour ? stops : 2);
        }
    }
};

}  // namespace myriad::morph
