// Triangle meshes on the CPU: the built-in ones, model files, and what can be done with them.
#pragma once

#include "model/geometry.hpp"
#include "model/model.hpp"
#include "render/geometry/builtin_meshes.hpp"
#include "render/geometry/mesh_building.hpp"
#include "render/geometry/mesh_data.hpp"
#include "render/geometry/surface_samples.hpp"
