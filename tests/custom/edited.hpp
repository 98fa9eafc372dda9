#pragma once

#include "support/support.hpp"

#include <string>

namespace myriad::test {

/// Replaces the first `from` in a file, which must be there.
inline void edit_file(const io::Path& file, const std::string& from, const std::string& to) {
    std::string text = io::read_text(file);
    const std::size_t at = text.find(from);
    ASSERT_NE(at, std::string::npos) << from << " in " << file;
    io::write_file(file, text.replace(at, from.size(), to));
}

/// The number of the first line of a file that has `words` in it.
inline std::ptrdiff_t line_with(const io::Path& file, const std::string& words) {
    const std::string text = io::read_text(file);
    return 1 + std::ranges::count(text.substr(0, text.find(words)), '\n');
}

}  // namespace myriad::test
