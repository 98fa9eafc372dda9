#include "report/wording.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace myriad::report {

std::string ms_text(const Json& ms) {
    if (ms.is_null()) {
        return "-";
    }
    const double value = ms;
    const int decimals = (value < 100 ? 1 : 0) + (value < 10 ? 1 : 0) + (value < 1 ? 1 : 0);
    return fmt::format("{:.{}f}", value, decimals);
}

std::string size_text(const Json& size) {
    return size.at(0).dump() + 'x' + size.at(1).dump();
}

std::string listed(std::span<const std::string> words, std::string_view last) {
    if (words.size() < 2) {
        return join(words, "");
    }
    return fmt::format("{} {} {}", join(words.first(words.size() - 1), ", "), last, words.back());
}

std::vector<Fact> machine_facts(const Json& results) {
    std::vector<Fact> facts{{"GPU", results["renderer"]},
                            {"Driver", "OpenGL " + results["driver"].get<std::string>()}};
    if (results["limits"] == "minimum") {
        facts.push_back({"Limits", "those of the weakest legal device"});
    }
    return facts;
}

std::vector<std::string> warnings_of(const Json& results) {
    std::vector<std::string> warnings;
    std::size_t unreached = 0;
    for (const Json& skipped : results["skipped"]) {
        if (skipped["reason"] == "interrupted") {
            ++unreached;
        } else {
            warnings.push_back(fmt::format("Skipped {}: {}", skipped["name"].get<std::string>(),
                                           skipped["reason"].get<std::string>()));
        }
    }
    if (results["interrupted"] == true) {
        warnings.push_back("Interrupted: this is what had been measured by then." +
                           (unreached == 0 ? "" : fmt::format(" {} not reached.", unreached)));
    }
    if (std::ranges::any_of(results["runs"],
                            [](const Json& run) { return run["gl_errors"] > 0; })) {
        warnings.emplace_back("OpenGL reported errors, so some frames may lack work.");
    }
    return warnings;
}

}  // namespace myriad::report
