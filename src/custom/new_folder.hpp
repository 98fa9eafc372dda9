// Writing a folder of files for someone to work in, without touching any of theirs.
#pragma once

#include "io/file.hpp"

#include <map>
#include <string>

namespace myriad::custom {

/// What is in each file, by its path within a folder.
using Files = std::map<io::Path, std::string>;

/// Of a folder under assets/.
[[nodiscard]] Files asset_files(const io::Path& name);

/// Makes `folder` if it is missing. If one of the files is there already, or can't be written, it
/// throws and leaves everything as it was.
void write_new_files(const io::Path& folder, const Files& files);

}  // namespace myriad::custom
