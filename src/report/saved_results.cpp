#include "report/saved_results.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/json_limits.hpp"
#include "io/limits.hpp"
#include "report/wording.hpp"

#include <algorithm>

namespace myriad::report {
namespace {

constexpr std::uint64_t max_results_bytes = 64U << 20U;

/// Depth is limited because copying a JSON value recurses. An object's keys are limited because
/// ordered_json compares each new key with all the earlier ones.
constexpr io::JsonLimits results_limits{.depth = 32, .values = 5'000'000, .keys = 1000};

/// A value in a file's JSON, with its path, such as "runs[2].scene", for error messages.
class Field {
public:
    Field(const Json& json, std::string path) : json_{&json}, path_{std::move(path)} {}

    [[nodiscard]] bool has(const std::string& key) const {
        return json_->contains(key) && !json_->at(key).is_null();
    }

    [[nodiscard]] Field operator[](const std::string& key) const {
        const std::string path = path_.empty() ? key : path_ + '.' + key;
        if (!has(key)) {
            throw InputError{"{} is missing", path};
        }
        return {json_->at(key), path};
    }

    [[nodiscard]] std::vector<Field> items() const {
        std::vector<Field> all;
        for (const Json& item : checked(json_->is_array(), "a list")) {
            all.emplace_back(item, fmt::format("{}[{}]", path_, all.size()));
        }
        return all;
    }

    [[nodiscard]] std::string text() const { return checked(json_->is_string(), "text"); }
    [[nodiscard]] bool flag() const { return checked(json_->is_boolean(), "true or false"); }
    [[nodiscard]] Json object() const { return checked(json_->is_object(), "an object"); }

    [[nodiscard]] std::uint64_t count() const {
        return checked(json_->is_number_unsigned(), "a whole number");
    }

    [[nodiscard]] double time() const {
        return checked(json_->is_number() && *json_ >= 0 && *json_ < 1e12, "a time");
    }

    [[nodiscard]] std::string size() const {
        return size_text(checked(items().size() == 2, "a width and a height"));
    }

private:
    [[nodiscard]] const Json& checked(bool right, std::string_view wanted) const {
        if (!right) {
            throw InputError{"{} is not {}", path_, wanted};
        }
        return *json_;
    }

    const Json* json_;
    std::string path_;
};

Json parsed(const io::Path& file) {
    io::require_size_within(max_results_bytes, file, "results");
    const std::string text = io::read_text(file);
    if (const std::optional<std::string> excess = io::json_excess(text, results_limits)) {
        throw InputError{"{} {}; compare takes the .json files of bench, advise and --stats",
                         file.string(), *excess};
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) {
            throw InputError{"{} is {}; save the results again", file.string(),
                             trim(text).empty() ? "empty" : "cut off before its JSON ends"};
        }
        const std::string_view before = std::string_view{text}.substr(0, error.byte - 1);
        throw InputError{"{}, line {}: this is not JSON; compare takes the .json files of bench, "
                         "advise and --stats",
                         file.string(), std::ranges::count(before, '\n') + 1};
    } catch (const Json::out_of_range&) {
        throw InputError{"{} holds a number that is too large; save the results again",
                         file.string()};
    }
}

SavedRun saved_run(const Field& run) {
    const Field time = run["frame_ms"];
    SavedRun saved{
        .name = run[run.has("name") ? "name" : "scene"].text(),
        .scene = run["scene"].text(),
        .set_up = run["params"].object(),
        .timing = {time["median"].time(), time.has("spread") ? time["spread"].time() : 0},
        .cut_short = run.has("cut_short") && run["cut_short"].flag()};
    saved.set_up["picture"] = run[run.has("picture_size") ? "picture_size" : "size"].size();
    return saved;
}

std::string leaders_of(const Field& standing) {
    const std::vector<Field> leaders = standing["leaders"].items();
    if (leaders.size() < 2) {
        return standing["winner"].text();
    }
    return fmt::format("{}, tied with {} more", leaders.front().text(), leaders.size() - 1);
}

void add_advice(const Field& workload, std::vector<Conclusion>& conclusions) {
    const std::string name = workload["name"].text() + " instances";
    for (const Field& technique : workload["techniques"].items()) {
        conclusions.push_back(
            {name + ": the largest count within the budget", technique["name"].text(),
             technique.has("within_budget") ? technique["within_budget"]["count"].count() : 0});
    }
    for (const Field& standing : workload["counts"].items()) {
        conclusions.push_back({name + ": the winner at each count",
                               format_count(standing["count"].count()), leaders_of(standing)});
    }
}

SavedResults saved_results(const Field& root) {
    SavedResults results{.interrupted = root.has("interrupted") && root["interrupted"].flag()};
    const auto list = [&](const char* key) {
        return root.has(key) ? root[key].items() : std::vector<Field>{};
    };
    const std::vector<Field> runs = root.has("runs") ? list("runs") : std::vector{root};
    for (const Field& run : runs) {
        // Skip the advisor's search for the count that fills the budget. Each machine tries its own
        // counts there, so those runs have no match in another file.
        if (!run.has("contested") || run["contested"].flag()) {
            results.runs.push_back(saved_run(run));
        }
    }
    results.renderer = (root.has("renderer") || runs.empty() ? root : runs[0])["renderer"].text();
    results.set_up["renderer"] = results.renderer;
    for (const char* const key : {"driver", "limits"}) {
        if (root.has(key)) {
            results.set_up[key] = root[key].text();
        }
    }
    if (root.has("budget_ms")) {
        results.set_up["budget_ms"] = root["budget_ms"].time();
    }
    if (root.has("calibration")) {
        const auto time = [&](const char* key) {
            return std::max(root["calibration"][key].time(), 1e-9);
        };
        results.calibration = {time("cpu_ms"), time("gpu_ms")};
    }
    for (const Field& line : list("headlines")) {
        results.conclusions.push_back({"Headlines, in ms", line["name"].text(), line["ms"].time()});
    }
    for (const Field& workload : list("workloads")) {
        add_advice(workload, results.conclusions);
    }
    return results;
}

}  // namespace

SavedResults load_results(const io::Path& file) {
    const Json json = parsed(file);
    const Field root{json, ""};
    if (root.has("format") && json["format"].is_number() &&
        json["format"] > measure::results_format) {
        throw InputError{"{} is in results format {}, and this Myriad reads format {}; update it",
                         file.string(), json["format"].dump(), measure::results_format};
    }
    if (!root.has("runs") && !root.has("frame_ms")) {
        throw InputError{
            "{} has no runs; compare takes the .json files of bench, advise and --stats",
            file.string()};
    }
    try {
        if (root.has("format") && json["format"] != measure::results_format) {
            throw InputError{"format is not {}", measure::results_format};
        }
        SavedResults results = saved_results(root);
        results.file = file.string();
        return results;
    } catch (const InputError& error) {
        throw InputError{"{}: {}; save the results again", file.string(), error.what()};
    }
}

}  // namespace myriad::report
