#include "app/bench_report.hpp"
#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/headless.hpp"
#include "app/headlines.hpp"
#include "app/measure.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <set>

namespace myriad::app {
namespace {

/// The values of "A,B,C". A vector has commas of its own, so each three numbers are one of those.
std::vector<std::string> sweep_values(const std::string& list, const ParamSpec& spec) {
    const std::size_t parts_each = spec.type == ParamType::vector ? 3 : 1;
    std::vector<std::string> values;
    std::size_t parts = 0;
    for (const std::string_view part : split(list, ',')) {
        if (parts++ % parts_each == 0) {
            values.emplace_back(trim(part));
        } else {
            values.back().append(",").append(part);
        }
    }
    return values;
}

/// Every combination of the swept values, the last sweep changing fastest. All are checked before
/// any is run.
std::vector<host::Target> plan_runs(const Options& options) {
    const host::Target base = host::resolve_target(options.target).with(options.settings);
    const std::unique_ptr<host::SceneParams> params = base.scene->make_params();
    std::set<std::string> swept;
    std::vector<host::Target> runs{base};
    for (const std::string& sweep : options.sweeps) {
        const auto [key, list] = split_assignment(sweep, "--sweep KEY=A,B,C");
        const ParamSpec& spec = params->at(key).spec;
        if (!swept.insert(spec.name).second) {
            throw InputError{"{} is swept twice; put all its values in one --sweep", spec.name};
        }
        std::vector<host::Target> combined;
        for (const host::Target& run : runs) {
            for (const std::string& value : sweep_values(list, spec)) {
                combined.push_back(run.with({{spec.name, spec.accept(value)}}));
                combined.back().title += fmt::format(" {}={}", spec.name, value);
            }
        }
        runs = std::move(combined);
    }
    for (const host::Target& run : runs) {
        static_cast<void>(run.make_params());
    }
    return runs;
}

void check_call(const Options& options) {
    if (options.target.empty() && !options.sweeps.empty()) {
        throw InputError{
            "--sweep needs a target, as in: myriad bench transforms --sweep count=1000,10000"};
    }
    for (const std::string& file : options.out) {
        if (const std::string extension = io::extension_of(file);
            extension != ".json" && extension != ".csv") {
            throw InputError{"can't write results to {}; end the name in .json or .csv", file};
        }
        io::require_writable(file);
    }
}

void run_planned(host::Stage& stage, const Options& options, const std::vector<host::Target>& plan,
                 Json& runs) {
    Progress progress;
    for (const host::Target& target : plan) {
        progress.show(target.title, runs.size() + 1, plan.size());
        runs.push_back(
            measure(stage, target, {.size = picture_size(options, target)}, options.frames));
        runs.back()["name"] = target.title;
    }
}

void report(const Options& options, const Json& results) {
    for (const std::string& file : options.out) {
        io::write_file(file, io::extension_of(file) == ".csv" ? results_csv(results)
                                                              : json_text(results));
    }
    if (options.json) {
        fmt::print("{}", json_text(results));
    } else {
        print_results(results);
    }
}

}  // namespace

void bench_command(const Options& options) {
    check_call(options);
    const std::vector<host::Target> plan =
        options.target.empty() ? std::vector<host::Target>{} : plan_runs(options);

    Headless headless{options.device, options.minimum_limits};
    host::Stage stage{headless.device()};
    const gpu::Driver& driver = headless.device().driver();
    Json results{{"format", results_format},
                 {"renderer", driver.renderer},
                 {"driver", driver.version},
                 {"runs", Json::array()}};
    try {
        if (plan.empty()) {
            run_headlines(stage, options, results);
        } else {
            run_planned(stage, options, plan, results["runs"]);
        }
    } catch (const Error&) {
        if (!results["runs"].empty()) {
            report(options, results);  // a run that can't be done doesn't cost those that were
        }
        throw;
    }
    report(options, results);
}

}  // namespace myriad::app
