// From timings to conclusions. Nothing here touches a GPU or a clock.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::measure {

struct Timing {
    double ms = 0;      // the median frame
    double spread = 0;  // between the quartiles
};

/// Whether `a` beats `b` by more than half their spreads together, and by more than 3%.
[[nodiscard]] bool clearly_faster(Timing a, Timing b);

struct Point {
    std::uint64_t count = 0;
    Timing timing;
    bool contested = true;  // timed in turn with the others, and not alone to find the budget
    double set_up_ms = 0;   // the first frame
    std::uint64_t upload_bytes = 0;
    std::uint64_t gpu_bytes = 0;
};

/// One frame timed several times, with something taken away each time.
struct Experiments {
    std::uint64_t count = 0;
    double whole_ms = 0;
    double undrawn_ms = 0;     // instances are updated and uploaded, and nothing is drawn
    double shrunk_ms = 0;      // they cover no pixels
    double simplified_ms = 0;  // and each is one triangle
    double submit_ms = 0;      // the CPU's time in that last frame's passes
    double empty_ms = 0;       // and there is only one
};

/// One technique's times.
struct Curve {
    std::string technique;
    std::vector<Point> points;  // by count
    std::string stopped;        // why it goes no further; empty while it does
    std::optional<Experiments> experiments;

    [[nodiscard]] const Point* contested_at(std::uint64_t count) const;
};

struct Standing {
    std::uint64_t count = 0;
    double ms = 0;                     // of the fastest
    std::vector<std::string> leaders;  // the fastest, then all that it doesn't clearly beat

    [[nodiscard]] bool leads(std::string_view technique) const;
};

/// One for each contested count, in order.
[[nodiscard]] std::vector<Standing> standings(std::span<const Curve> curves);

/// `from` was clearly faster at `below`, and `to` is at `above`. Their lines cross near `count`.
struct Crossover {
    std::string from;
    std::string to;
    std::uint64_t count = 0;
    std::uint64_t below = 0;
    std::uint64_t above = 0;
};

/// Where the lead changes hands. Trading places within the noise doesn't count.
[[nodiscard]] std::vector<Crossover> crossovers(std::span<const Curve> curves);

/// The largest count that was measured within the budget, and the next one above it.
struct Bracket {
    std::optional<Point> within;
    std::optional<Point> over;
};

[[nodiscard]] Bracket bracket(const Curve& curve, double budget_ms);

/// The count to measure next to close in on the budget; none once that is as good as done.
[[nodiscard]] std::optional<std::uint64_t> count_to_try(const Bracket& known, double budget_ms);

/// What a frame that takes `ms` will take with `growth` times as many instances, if all its time
/// beyond `fixed_ms` is theirs.
[[nodiscard]] double predicted_ms(double ms, double fixed_ms, double growth);

enum class Limit : std::uint8_t { cpu, vertices, pixels, overhead };

[[nodiscard]] Limit limit_of(const Experiments& times);

}  // namespace myriad::measure
