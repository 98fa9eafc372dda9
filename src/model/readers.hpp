// One reader for each format. `file` holds the bytes, and `path` says where its side files are.
#pragma once

#include "model/model.hpp"

#include <string_view>

namespace myriad::model {

[[nodiscard]] Model read_gltf(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_fbx(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_obj(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_ply(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_stl(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_las(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_xyz(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_splat(std::string_view file, const io::Path& path);
[[nodiscard]] Model read_spz(std::string_view file, const io::Path& path);

[[nodiscard]] Contents gltf_contents(std::string_view file);
[[nodiscard]] Contents obj_contents(std::string_view file);

/// `file` needs to hold only the header.
[[nodiscard]] Contents ply_contents(std::string_view file);

}  // namespace myriad::model
