// Finds out how a character's clips move it over the ground, from nothing but their poses.
#pragma once

#include "model/animation/character.hpp"

namespace myriad::model {

/// Makes each clip play on the spot, and turns the character to face along z. Sets the clips'
/// velocities, and the character's `ground` and `girth`.
void measure_gaits(Character& character);

}  // namespace myriad::model
