// What the advisor has found so far.
#pragma once

#include "measure/json.hpp"
#include "measure/sweep.hpp"
#include "measure/verdict.hpp"

#include <string>
#include <vector>

namespace myriad::measure {

/// All the techniques on one workload.
struct Race {
    std::string name;
    double moving = 0;
    std::vector<Curve> curves;
};

struct Findings {
    struct Agreement {
        std::string technique;
        double share = 0;
    };

    std::string mesh;
    std::uint64_t triangles = 0;  // of one instance
    ivec2 size{0};
    double budget_ms = 0;
    double empty_ms = 0;  // a frame with next to nothing in it
    double seconds = 0;
    bool interrupted = false;
    bool out_of_time = false;

    std::uint64_t compared_count = 0;  // of the instances in the pictures
    std::string reference;
    std::vector<Agreement> agreements;

    std::vector<Race> races;
    Json runs = Json::array();
    Json skipped = Json::array();  // techniques that take no part, each with its reason
    std::vector<Picture> pictures;
};

/// The findings and what follows from them, as docs/measuring.md describes. `runs` is left empty.
[[nodiscard]] Json verdict_json(const Findings& findings, const gpu::Driver& driver);

/// The same, with the runs.
[[nodiscard]] Json advice_json(const Findings& findings, const gpu::Driver& driver);

}  // namespace myriad::measure
