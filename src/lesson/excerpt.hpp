// Lines of a source file, found by what they say, so that edits elsewhere don't move them.
#pragma once

#include "io/file.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace myriad::lesson {

struct Search {
    std::string from;  // is in the first line, and in no other of the file
    std::string to;    // if set: is in that line or a later one
};

struct SourceLines {
    int first_line = 0;
    std::vector<std::string> lines;  // without the indentation that they share
};

/// From `from` to `to`, and on until every bracket that was opened is closed. So the start of a
/// function or a loop gives all of it. Throws an InputError if the search fails or is ambiguous.
[[nodiscard]] SourceLines find_lines(std::string_view source, const Search& search);

struct Excerpt {
    std::string name;               // of the file, as the lesson gives it
    std::vector<std::string> copy;  // what lesson.md holds
    int fence_line = 0;             // and where
    SourceLines real;               // empty if the file or the place in it is gone
    std::string why_not;

    [[nodiscard]] const std::vector<std::string>& lines() const {
        return real.lines.empty() ? copy : real.lines;
    }

    /// Fills in `real`, or else `why_not`.
    void look_up(const io::Path& file, const Search& search);
};

}  // namespace myriad::lesson
