#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace myriad {

/// For some files, the text to use in place of what is on the disk.
using EditedFiles = std::map<std::filesystem::path, std::string>;

}  // namespace myriad
