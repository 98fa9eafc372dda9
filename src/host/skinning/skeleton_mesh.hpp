#pragma once

#include "model/animation/character.hpp"

namespace myriad::host {

/// Returns the character with its bones in place of its mesh: a spike from each joint to the next.
[[nodiscard]] model::Character with_bones_showing(model::Character character);

}  // namespace myriad::host
