// Reads what `compare` needs from a file of `bench`, `advise` or `--stats`, and validates it once.
#pragma once

#include "io/file.hpp"
#include "measure/calibration.hpp"
#include "measure/verdict.hpp"
#include "report/document.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::report {

struct SavedRun {
    std::string name;
    std::string scene;
    Json set_up;  // the parameters, and the picture's size under the key "picture"
    measure::Timing timing;
    bool cut_short = false;
};

/// A number or a name that the results conclude with, such as a technique's largest count.
struct Conclusion {
    std::string topic;
    std::string what;
    Json value;
};

struct SavedResults {
    std::string file;
    std::string renderer;
    Json set_up;  // the renderer, driver, limits and budget, as far as the file gives them
    bool interrupted = false;
    std::vector<SavedRun> runs;
    std::vector<Conclusion> conclusions;
    std::optional<measure::Calibration> calibration;
};

/// Throws an InputError that names the file and what is wrong with it.
[[nodiscard]] SavedResults load_results(const io::Path& file);

}  // namespace myriad::report
