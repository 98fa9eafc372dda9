// Everything that a scene is made of: the Scene interface, its Host, each Frame, its parameters,
// and instance sets. Most scenes need no other header. docs/cpp-scenes.md walks through writing
// one.
#pragma once

#include "host/scene/filling.hpp"
#include "host/scene/room.hpp"
#include "host/scene/scene.hpp"
#include "host/stage/clock.hpp"
