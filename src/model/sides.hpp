#pragma once

#include "model/model.hpp"

namespace myriad::model {

/// For formats that can't say which faces show. A mesh that isn't closed, or that is inside out,
/// would lose visible faces to back-face culling, so its materials become two-sided.
void show_both_sides_of_open_meshes(Model& model);

}  // namespace myriad::model
