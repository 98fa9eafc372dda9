#include "app/commands/commands.hpp"
#include "app/output/outputs.hpp"
#include "core/error.hpp"
#include "report/comparison.hpp"

namespace myriad::app {

void compare_command(const Options& options) {
    const report::SavedResults a = report::load_results(options.target);
    const report::SavedResults b = report::load_results(options.second_file);
    check_results_files(options.out, {".html", ".json"});
    const Json comparison = report::compare(a, b, options.fail_above);
    if (options.fail_above && comparison["matches"].empty()) {
        throw InputError{"no runs of {} and {} match, so --fail-above has nothing to check; "
                         "measure the same target in both",
                         a.file, b.file};
    }
    deliver(options, comparison, report::comparison_document(comparison));
    if (options.fail_above && !comparison["too_slow"].empty()) {
        throw CheckFailed{};
    }
}

}  // namespace myriad::app
