#include "report/advice_verdict.hpp"

#include "core/text.hpp"
#include "report/wording.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::report {
namespace {

const Json& technique_named(const Json& workload, const Json& name) {
    return *std::ranges::find_if(workload["techniques"],
                                 [&](const Json& technique) { return technique["name"] == name; });
}

/// Lists the leading techniques, or says "all but" the others if that is much shorter.
std::string leaders_text(const Json& workload, const Json& standing) {
    const std::vector<std::string> leaders = standing["leaders"];
    std::vector<std::string> others;
    for (const Json& technique : workload["techniques"]) {
        if (std::ranges::count(standing["leaders"], technique["name"]) == 0) {
            others.push_back(technique["name"]);
        }
    }
    if (others.empty()) {
        return "all techniques";
    }
    return others.size() + 1 < leaders.size() ? "all but " + listed(others) : listed(leaders);
}

std::string lead_sentence(const Json& workload, const Json& standing) {
    const std::string start =
        fmt::format("At {}, {} takes {} ms", format_count(standing["count"]),
                    standing["leaders"][0].get<std::string>(), ms_text(standing["ms"]));
    if (standing["winner"].is_null()) {
        return start + "; the rest of these are within the spread of that, or within 3%.";
    }
    std::vector<std::pair<double, std::string>> others;
    for (const Json& technique : workload["techniques"]) {
        for (const Json& point : technique["points"]) {
            if (point["count"] == standing["count"] && technique["name"] != standing["winner"]) {
                others.emplace_back(point["ms"], technique["name"]);
            }
        }
    }
    if (others.empty()) {
        return start + "; no other got that far.";
    }
    const auto [ms, name] = std::ranges::min(others);
    return fmt::format("{}; next is {}, with {} ms.", start, name, ms_text(ms));
}

std::string budget_sentence(const Json& advice, const Json& workload) {
    const auto reach = [](const Json& technique) {
        const Json& point = technique["within_budget"];
        return point.is_null()
                   ? std::pair{0.0, 0.0}
                   : std::pair{point["count"].get<double>(), -point["ms"].get<double>()};
    };
    const Json& best = *std::ranges::max_element(workload["techniques"], {}, reach);
    const double budget_ms = advice["budget_ms"];
    const Json& point = best["within_budget"];
    if (point.is_null()) {
        return fmt::format("Not even one fits in {:g} ms; an empty frame takes {} ms.", budget_ms,
                           ms_text(advice["empty_ms"]));
    }
    return fmt::format("{} {} fit in {:g} ms: {} drew them in {} ms, with {} uploaded a frame and "
                       "{} of GPU memory.",
                       best["over_budget"].is_null() ? "At least" : "Up to",
                       format_count(point["count"]), budget_ms, best["name"].get<std::string>(),
                       ms_text(point["ms"]), format_bytes(point["upload_bytes"]),
                       format_bytes(point["gpu_bytes"]));
}

/// Each technique has a limit of its own, so the sentence names whose it is.
std::string limit_sentence(const Json& technique) {
    const Json& limit = technique["limit"];
    const std::string name = technique["name"];
    const std::string frame = fmt::format("a frame of {} takes {} ms", format_count(limit["count"]),
                                          ms_text(limit["whole_ms"]));
    if (limit["by"] == "overhead") {
        return fmt::format("Overhead is the limit of {}: {}, and an empty one {} ms.", name, frame,
                           ms_text(limit["empty_ms"]));
    }
    if (limit["by"] == "pixels") {
        return fmt::format("Pixels are the limit of {}: {}, and {} ms with them shrunk to nothing.",
                           name, frame, ms_text(limit["shrunk_ms"]));
    }
    if (limit["by"] == "vertices") {
        return fmt::format(
            "Vertices are the limit of {}: {}, {} ms with no pixels to fill, and {} ms "
            "with one triangle each.",
            name, frame, ms_text(limit["shrunk_ms"]), ms_text(limit["simplified_ms"]));
    }
    return fmt::format(
        "The CPU is the limit of {}: {}, {} ms with one tiny triangle each, and {} ms "
        "with nothing drawn.",
        name, frame, ms_text(limit["simplified_ms"]), ms_text(limit["undrawn_ms"]));
}

/// The race that the verdict goes by: at the largest count that some technique drew within the
/// budget.
const Json& deciding_standing(const Json& advice, const Json& workload) {
    const Json* deciding = &workload["counts"].front();
    for (const Json& standing : workload["counts"]) {
        deciding = standing["ms"] <= advice["budget_ms"] ? &standing : deciding;
    }
    return *deciding;
}

/// Says up to which count all the techniques tie, if they do so up to 10 or more.
std::optional<std::string> indifference_sentence(const Json& workload) {
    std::uint64_t up_to = 0;
    for (const Json& standing : workload["counts"]) {
        if (standing["leaders"].size() < workload["techniques"].size()) {
            break;
        }
        up_to = standing["count"];
    }
    if (up_to < 10) {
        return std::nullopt;
    }
    return fmt::format("Up to {}, the choice makes no measurable difference.", format_count(up_to));
}

}  // namespace

Verdict verdict_of(const Json& advice, const Json& workload) {
    Verdict verdict{.topic = workload["name"].get<std::string>() + " instances"};
    if (workload["counts"].empty()) {
        verdict.headline = "Nothing timed yet";
        return verdict;
    }
    const Json& top = deciding_standing(advice, workload);
    verdict.headline = top["winner"].is_null() ? "Too close to call: " + leaders_text(workload, top)
                                               : "Use " + top["winner"].get<std::string>();
    verdict.sentences = {lead_sentence(workload, top), budget_sentence(advice, workload)};
    if (const Json& leader = technique_named(workload, top["leaders"][0]);
        !leader["limit"].is_null()) {
        verdict.sentences.push_back(limit_sentence(leader));
    }
    if (const std::optional<std::string> sentence = indifference_sentence(workload)) {
        verdict.sentences.push_back(*sentence);
    }
    for (const Json& change : workload["crossovers"]) {
        verdict.sentences.push_back(
            fmt::format("Crossover: {} overtakes {} near {}.", change["to"].get<std::string>(),
                        change["from"].get<std::string>(), format_count(change["count"])));
    }
    if (workload["crossovers"].empty()) {
        verdict.sentences.emplace_back("No crossover: the lead never clearly changes hands.");
    }
    return verdict;
}

LineChart chart_of(const Json& advice, const Json& workload) {
    LineChart chart{.x_label = "instances", .budget_ms = advice["budget_ms"].get<double>()};
    for (const Json& technique : workload["techniques"]) {
        Series& series = chart.series.emplace_back(Series{.name = technique["name"]});
        for (const Json& point : technique["points"]) {
            // Only contested points were timed in turns, and so under the same conditions.
            if (point["contested"] == true) {
                series.samples.push_back({point["count"], point["ms"], point["spread"]});
            }
        }
    }
    return chart;
}

std::string winner_text(const Json& workload, const Json& standing) {
    return standing["winner"].is_null() ? "too close to call: " + leaders_text(workload, standing)
                                        : standing["winner"].get<std::string>();
}

std::string pictures_text(const Json& advice) {
    const Json& pictures = advice["pictures"];
    if (pictures.is_null()) {
        return "not compared";
    }
    const double least = *std::ranges::min_element(pictures["agreement"]);
    if (pictures["agree"] == false) {
        return "NOT the same from all techniques; those that differ were left out";
    }
    return fmt::format("the same from all {} techniques, on {}{:g}% of covered pixels",
                       pictures["agreement"].size(), least < 1 ? "at least " : "",
                       std::floor(least * 1e4) / 100);
}

}  // namespace myriad::report
