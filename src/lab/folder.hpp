// A student's folder: the task, their answer, a scene that shows it, and a file that names the lab.
#pragma once

#include "custom/new_folder.hpp"
#include "lab/lab.hpp"

namespace myriad::lab {

inline constexpr int lab_format = 1;

/// With the solution as the answer if `solved`, and otherwise the starter.
[[nodiscard]] custom::Files starting_files(const Lab& lab, bool solved);

[[nodiscard]] bool is_lab_folder(const io::Path& folder);

struct Submission {
    Lab lab;
    io::Path answer;  // a whole path
};

/// Throws an InputError if it is no lab's folder, or the answer is gone.
[[nodiscard]] Submission read_submission(const io::Path& folder);

}  // namespace myriad::lab
