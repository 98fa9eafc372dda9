// What a chart shows, and the arithmetic that any drawing of one needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace myriad::report {

struct Sample {
    double x = 0;
    double ms = 0;
    double spread = 0;
};

struct Series {
    std::string name;
    std::vector<Sample> samples;  // by x
};

/// Both axes are logarithmic, so a cost in proportion to x is a line of slope one.
struct LineChart {
    std::string x_label;
    std::vector<Series> series;
    std::optional<double> budget_ms;
};

struct Bar {
    std::string label;
    double value = 0;
    std::size_t series = 0;  // picks its colour
    std::optional<double> tick;
};

struct BarChart {
    enum class Unit : std::uint8_t { ms, count };

    std::string title;
    Unit unit = Unit::ms;
    std::vector<Bar> bars;
};

/// As 0xRRGGBB, for a dark background.
[[nodiscard]] std::uint32_t series_color(std::size_t index);

class LogAxis {
public:
    /// Takes in all the positive values, with round ends.
    explicit LogAxis(const std::vector<double>& values);

    /// From 0 at one end to 1 at the other.
    [[nodiscard]] double share(double value) const;

    /// Powers of ten, and on a short axis, twice and five times those.
    [[nodiscard]] std::vector<double> ticks() const;

private:
    double low_ = 1;
    double high_ = 10;
};

[[nodiscard]] LogAxis x_axis_of(const LineChart& chart);
[[nodiscard]] LogAxis y_axis_of(const LineChart& chart);

/// "0.5", "20", "100k", "2M"
[[nodiscard]] std::string tick_label(double value);

}  // namespace myriad::report
