#include "core/text.hpp"
#include "report/document.hpp"
#include "report/wording.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::report {
namespace {

/// `ratio` is B's time divided by A's.
std::string advantage_text(double ratio) {
    return fmt::format("{} is {:.2f} times as fast", ratio > 1 ? 'A' : 'B',
                       std::max(ratio, 1 / ratio));
}

Verdict comparison_verdict(const Json& matches) {
    if (matches.empty()) {
        return {"Frame time",
                "No runs match",
                {"Runs match by their scene, and by their name or their swept values."}};
    }
    double log_sum = 0;
    for (const Json& match : matches) {
        log_sum += match["ratio"].is_null() ? 0 : std::log(match["ratio"].get<double>());
    }
    const auto won_by = [&](const Json& side) {
        return std::ranges::count_if(matches,
                                     [&](const Json& match) { return match["faster"] == side; });
    };
    const double mean = std::exp(log_sum / static_cast<double>(matches.size()));
    const std::string overall =
        advantage_text(mean) + (matches.size() > 1 ? ", by the geometric mean" : "");
    return {
        "Frame time",
        std::cmp_equal(won_by({}), matches.size()) ? "Too close to call" : overall,
        {fmt::format("Matching runs: {}. A is faster in {}, and B in {}. Too close to call: {}.",
                     matches.size(), won_by("a"), won_by("b"), won_by({}))}};
}

Verdict gate_verdict(const Json& comparison) {
    const std::vector<std::string> too_slow = comparison["too_slow"];
    const std::string limit = fmt::format("over {:g} times as long in B as in A, beyond the noise",
                                          comparison["fail_above"].get<double>());
    if (too_slow.empty()) {
        const std::size_t unchecked = comparison["only_in_a"].size();
        return {"Check",
                unchecked == 0 ? "Passed"
                               : fmt::format("Passed, but B lacks {} of A's runs", unchecked),
                {"No matching run takes " + limit + '.'}};
    }
    return {"Check",
            "Failed",
            {fmt::format("{} {} {}.", listed(too_slow), too_slow.size() == 1 ? "takes" : "take",
                         limit)}};
}

std::string match_name(const Json& match) {
    const std::string a = match["a"]["name"];
    const std::string b = match["b"]["name"];
    return a == b ? a : a + " | " + b;
}

Table matches_table(const Json& matches) {
    Table table{{"run", "A ms", "B ms", "result", ""}};
    for (const Json& match : matches) {
        const auto time = [&](const char* side) {
            return Cell{ms_text(match[side]["ms"]),
                        match["faster"] == side ? Tone::good : Tone::plain};
        };
        const bool decided = !match["faster"].is_null() && !match["ratio"].is_null();
        const bool cut_short = match["a"]["cut_short"] == true || match["b"]["cut_short"] == true;
        table.push_back({match_name(match),
                         time("a"),
                         time("b"),
                         decided ? Cell{advantage_text(match["ratio"])}
                                 : Cell{"too close to call", Tone::faint},
                         {cut_short ? "cut short" : "", Tone::warning}});
    }
    return table;
}

/// Charts the matched runs. If there are many, it shows the slowest, which are the ones that matter
/// to a frame budget.
Section matches_chart(const Json& matches) {
    constexpr std::size_t most_shown = 16;
    std::vector<Json> shown = matches;
    if (shown.size() > most_shown) {
        std::ranges::stable_sort(shown, std::greater{}, [](const Json& match) {
            return std::max(match["a"]["ms"].get<double>(), match["b"]["ms"].get<double>());
        });
        shown.resize(most_shown);
    }
    BarChart chart{.title = "Median frame time; shorter is better"};
    for (const Json& match : shown) {
        chart.bars.push_back({match["a"]["name"].get<std::string>() + " · A", match["a"]["ms"], 0});
        chart.bars.push_back({"B", match["b"]["ms"], 1});
    }
    return {shown.size() < matches.size() ? "The slowest runs" : "Side by side", "", {chart}, true};
}

std::string value_text(const Json& value) {
    return value.is_null() ? "-" : measure::plain_text(value);
}

std::string conclusion_text(const Json& value) {
    if (value.is_number_float()) {
        return ms_text(value);
    }
    return value.is_number() ? format_count(value) : value_text(value);
}

void add_conclusions(const Json& conclusions, std::vector<Section>& sections) {
    for (const Json& row : conclusions) {
        const std::string topic = row["topic"];
        auto section = std::ranges::find(sections, topic, &Section::title);
        if (section == sections.end()) {
            section = sections.insert(section, {topic, "", {Table{{"", "A", "B"}}}});
        }
        std::get<Table>(section->blocks.front())
            .push_back({row["what"].get<std::string>(), conclusion_text(row["a"]),
                        conclusion_text(row["b"])});
    }
}

Table differences_table(const Json& differences) {
    Table table{{"", "A", "B"}};
    for (const Json& row : differences) {
        table.push_back(
            {row["what"].get<std::string>(), value_text(row["a"]), value_text(row["b"])});
    }
    return table;
}

Table unmatched_table(const Json& comparison) {
    Table table{{"only in", "run"}};
    for (const auto& [side, key] : {std::pair{"A", "only_in_a"}, std::pair{"B", "only_in_b"}}) {
        for (const std::string name : comparison[key]) {
            table.push_back({side, name});
        }
    }
    return table;
}

}  // namespace

Document comparison_document(const Json& comparison) {
    const Json& matches = comparison["matches"];
    Document document{.title = "Two results side by side",
                      .verdicts = {comparison_verdict(matches)}};
    for (const auto& [label, key] : {std::pair{"A", "a"}, std::pair{"B", "b"}}) {
        const Json& source = comparison[key];
        const std::string file = source["file"];
        document.facts.push_back(
            {label, fmt::format("{}: {}{}{}", file, source["renderer"].get<std::string>(),
                                source["driver"].is_null() ? "" : ", OpenGL ",
                                measure::plain_text(source["driver"]))});
        if (source["interrupted"] == true) {
            document.warnings.push_back(file +
                                        " was interrupted, and holds only part of its runs.");
        }
    }
    if (const Json& machine = comparison["machine"];
        !machine.is_null() && machine["differed"] == true) {
        document.warnings.push_back(
            fmt::format("The machine itself differed: beside B, a fixed workload took {:.2f} times "
                        "as long on the CPU, and {:.2f} times on the GPU. "
                        "If both are from one machine, measure again while it is idle.",
                        machine["cpu_ratio"].get<double>(), machine["gpu_ratio"].get<double>()));
    }
    if (comparison.contains("fail_above")) {
        document.verdicts.push_back(gate_verdict(comparison));
    }
    std::vector<Section>& sections = document.sections;
    std::vector<std::string>& sentences = document.verdicts.front().sentences;
    if (!comparison["differences"].empty()) {
        sections.push_back(
            {"What differs in the set-up", "", {differences_table(comparison["differences"])}});
    } else if (!matches.empty()) {
        sentences.emplace_back("The set-up is the same.");
    }
    if (!matches.empty()) {
        sections.push_back(matches_chart(matches));
    }
    add_conclusions(comparison["conclusions"], sections);
    if (!matches.empty()) {
        sections.push_back({"Runs",
                            "A gap within the runs' spread, or under 3%, is too close to call.",
                            {matches_table(matches)}});
    }
    if (Table unmatched = unmatched_table(comparison); unmatched.size() > 1) {
        sections.push_back({"Without a match", "", {std::move(unmatched)}});
        sentences.push_back(fmt::format("{} of A's runs and {} of B's have no match.",
                                        comparison["only_in_a"].size(),
                                        comparison["only_in_b"].size()));
    }
    return document;
}

}  // namespace myriad::report
