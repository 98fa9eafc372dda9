// The renderers of particles and of Gaussian splats. docs/particles.md and docs/splats.md have
// more.
#pragma once

#include "host/scene/particle_params.hpp"
#include "render/gaussians/splat_renderer.hpp"
#include "render/particles/particle_renderer.hpp"
#include "render/particles/particle_surface.hpp"
