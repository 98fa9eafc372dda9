// A file is written as a hidden draft beside its place, and then renamed into it. OutputFile does
// that for bytes; these steps are for a file that another program writes.
#pragma once

#include "io/file.hpp"

#include <system_error>

namespace myriad::io {

/// What a save replaces: for a link, the file that it leads to.
[[nodiscard]] Path place_of_file(const Path& path);

/// A new name in the same folder.
[[nodiscard]] Path draft_beside(const Path& place);

/// An older file's permissions are kept.
void put_in_place(const Path& draft, const Path& place);

/// A full disk is a MachineError, and a place that takes no files an InputError.
[[noreturn]] void fail_to_write(const Path& path, std::error_code error);

}  // namespace myriad::io
