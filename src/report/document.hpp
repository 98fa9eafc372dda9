// A report's contents, with no layout. The terminal, the web page and the window each show it in
// their own way. All its strings are plain text.
#pragma once

#include "measure/json.hpp"
#include "measure/sweep.hpp"
#include "report/chart.hpp"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace myriad::report {

using measure::Json;
using measure::Picture;

enum class Tone : std::uint8_t { plain, good, warning, faint };

struct Cell {
    Cell(std::string words = {}, Tone how = Tone::plain) : text{std::move(words)}, tone{how} {}
    Cell(const char* words) : text{words} {}

    std::string text;
    Tone tone = Tone::plain;
};

using Row = std::vector<Cell>;

/// The first row is the header.
using Table = std::vector<Row>;

struct Section {
    std::string title;
    std::string lead;  // an introduction that says how to read the section
    std::vector<std::variant<Table, LineChart, BarChart>> blocks;
    bool detail = false;  // if true, the terminal leaves the section out
};

/// A conclusion, in a few words and then in sentences.
struct Verdict {
    std::string topic;
    std::string headline;
    std::vector<std::string> sentences;
};

struct Fact {
    std::string label;
    std::string value;
};

struct Document {
    std::string title;
    std::vector<Fact> facts;
    std::vector<std::string> warnings;
    std::vector<Verdict> verdicts;
    std::vector<Section> sections;
};

/// Each of these builds a document from the JSON of one command: `bench`, `advise` or `compare`.
[[nodiscard]] Document bench_document(const Json& results);
[[nodiscard]] Document advice_document(const Json& advice);
[[nodiscard]] Document scene_advice_document(const Json& advice);
[[nodiscard]] Document comparison_document(const Json& comparison);

}  // namespace myriad::report
