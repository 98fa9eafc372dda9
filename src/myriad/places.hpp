// Places for a scene's subject to stand in, each with its sky and light.
#pragma once

#include "host/places/landscape.hpp"
#include "host/places/place.hpp"
