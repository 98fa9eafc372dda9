// Instance sets of rigged and morphing models.
#pragma once

#include "host/skinning/skinned_set.hpp"
#include "model/animation/pose.hpp"
