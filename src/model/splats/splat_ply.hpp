#pragma once

#include "model/model.hpp"
#include "model/ply/ply_header.hpp"

namespace myriad::model {

/// Whether a PLY file's vertices are Gaussian splats, plain or compressed.
[[nodiscard]] bool has_splats(const PlyHeader& header);

[[nodiscard]] Model read_splat_ply(const PlyHeader& header, std::string_view body);

}  // namespace myriad::model
