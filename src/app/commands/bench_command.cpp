#include "app/commands/commands.hpp"
#include "app/commands/headlines.hpp"
#include "app/output/outputs.hpp"
#include "app/window/headless.hpp"
#include "core/error.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "custom/resolve.hpp"
#include "measure/calibration.hpp"
#include "report/save.hpp"

#include <algorithm>

namespace myriad::app {
namespace {

/// Splits "A,B,C" into values. A vector has commas of its own, so for a vector parameter each three
/// numbers make one value.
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

struct Plan {
    std::string title;
    std::vector<std::string> swept;
    std::vector<measure::Case> cases;
};

/// Makes a case for every combination of the swept values. The last sweep changes fastest.
Plan plan_sweep(const Options& options) {
    constexpr std::size_t most_cases = 10'000;
    host::Target base = custom::resolve(options.target).with(options.settings);
    for (const std::string& sweep : options.sweeps) {
        base = base.taking(sweep.substr(0, sweep.find('=')));
    }
    const std::unique_ptr<host::SceneParams> params = base.scene->make_params();
    Plan plan{.title = base.title,
              .cases = {{base.title, base, {.size = picture_size(options, base)}}}};
    for (const std::string& sweep : options.sweeps) {
        const auto [key, list] = split_assignment(sweep, "--sweep KEY=A,B,C");
        const ParamSpec& spec = params->at(key).spec;
        if (std::ranges::count(plan.swept, spec.name) > 0) {
            throw InputError{"{} is swept twice; put all its values in one --sweep", spec.name};
        }
        plan.swept.push_back(spec.name);
        const std::vector<std::string> values = sweep_values(list, spec);
        if (plan.cases.size() * values.size() > most_cases) {
            throw InputError{"these sweeps make over {} combinations; sweep fewer values",
                             format_count(most_cases)};
        }
        std::vector<measure::Case> combined;
        for (const measure::Case& what : plan.cases) {
            for (const std::string& value : values) {
                combined.push_back({fmt::format("{} {}={}", what.name, spec.name, value),
                                    what.target.with({{spec.name, spec.accept(value)}}),
                                    what.request});
            }
        }
        plan.cases = std::move(combined);
    }
    return plan;
}

/// Checks all the cases and output files before any case is run.
Plan checked_plan(const Options& options) {
    if (options.target.empty() && !options.sweeps.empty()) {
        throw InputError{
            "--sweep needs a target, as in: myriad bench transforms --sweep count=1000,10000"};
    }
    Plan plan =
        options.target.empty() ? Plan{.cases = headline_cases(options)} : plan_sweep(options);
    for (const measure::Case& what : plan.cases) {
        note_inputs(what.target);
    }
    check_results_files(options.out, report::extensions());
    return plan;
}

}  // namespace

void bench_command(const Options& options) {
    platform::hold_interrupts();
    const Plan plan = checked_plan(options);

    Headless headless{options};
    Benchmark benchmark{headless.device(), options};
    Json& results = benchmark.results;
    const measure::Calibration before = measure::calibrate(headless.device());
    if (options.target.empty()) {
        run_headlines(benchmark);
    } else {
        results.update({{"target", plan.title}, {"swept", plan.swept}});
        benchmark.time(plan.cases);
    }

    // A case that can't be run doesn't lose the others' results, but it sets the exit status.
    if (!benchmark.failure || !results["runs"].empty()) {
        results["calibration"] = measure::calibration_json(headless.device(), before);
        deliver(options, results, report::bench_document(results), benchmark.pictures);
    }
    if (benchmark.failure) {
        std::rethrow_exception(benchmark.failure);
    }
    fail_if_interrupted(results);
}

}  // namespace myriad::app
