// Gaussian splats: a capture of a real scene, as many soft, coloured ellipsoids (Kerbl et al., "3D
// Gaussian Splatting for Real-Time Radiance Field Rendering", 2023).
#pragma once

#include "core/math.hpp"

#include <cstdint>
#include <vector>

namespace myriad::model {

/// shaders/render/gaussians/project.comp has the same struct.
struct Splat {
    vec3 position{0};
    float opacity = 1;
    alignas(16) vec3 scale{1};              // the standard deviation along each of its own axes
    alignas(16) vec4 rotation{0, 0, 0, 1};  // a unit quaternion, with w last
    vec3 color{1};                          // sRGB; the mean over all directions
};

struct Splats {
    std::vector<Splat> all;

    /// Spherical harmonics make a colour depend on the direction that it is seen from. Each splat
    /// has harmonics_each() coefficients in a row here. The constant term is in its `color`.
    std::vector<vec3> harmonics;
    std::uint32_t degree = 0;  // up to 3

    [[nodiscard]] std::size_t harmonics_each() const { return std::size_t{degree} * (degree + 2); }
};

}  // namespace myriad::model
