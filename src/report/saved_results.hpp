// What `compare` needs from a file of `bench`, `advise` or `--stats`, checked once on reading.
#pragma once

#include "io/file.hpp"
#include "measure/verdict.hpp"
#include "report/document.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::report {

struct SavedRun {
    std::string name;
    std::string scene;
    Json set_up;  // the parameters, and "picture" for the size
    measure::Timing timing;
    bool cut_short = false;
};

/// A figure or a word that a result ends in, such as a technique's largest count.
struct Conclusion {
    std::string topic;
    std::string what;
    Json value;
};

struct SavedResults {
    std::string file;
    std::string renderer;
    Json set_up;  // of the whole: renderer, driver, limits and budget, where the file says
    bool interrupted = false;
    std::vector<SavedRun> runs;
    std::vector<Conclusion> conclusions;
};

/// Throws an InputError that names the file and what is wrong with it.
[[nodiscard]] SavedResults load_results(const io::Path& file);

}  // namespace myriad::report
