// HTML and SVG for a document.
#pragma once

#include "report/document.hpp"

#include <span>
#include <string>
#include <string_view>

namespace myriad::report {

/// Any bytes, made safe as an element's text or a quoted attribute.
[[nodiscard]] std::string escaped(std::string_view text);

[[nodiscard]] std::string chart_markup(const LineChart& chart);
[[nodiscard]] std::string chart_markup(const BarChart& chart);

/// One file that needs no script and no network.
[[nodiscard]] std::string html_page(const Document& document, std::span<const Picture> pictures);

}  // namespace myriad::report
