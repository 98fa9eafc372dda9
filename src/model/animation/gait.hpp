// Finds out how a character's clips move it over the ground, from nothing but their poses.
#pragma once

#include "model/animation/character.hpp"

namespace myriad::model {

/// Makes each clip play on the spot, and the walk go along z from the origin. Sets the clips'
/// velocities, and the character's `gaits`, `ground` and `girth`.
void measure_gaits(Character& character);

}  // namespace myriad::model
