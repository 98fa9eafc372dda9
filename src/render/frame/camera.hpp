#pragma once

#include "core/math.hpp"

namespace myriad::render {

/// Shaders work with positions relative to the eye, so that floats stay precise wherever it is.
struct Camera {
    static constexpr float near_plane = 1e-4F;

    dvec3 eye{0, 0, 5};
    dvec3 target{0};
    dvec3 up{0, 1, 0};
    double fov = 45;  // vertical, in degrees

    /// The columns are the camera's right, up and backward directions.
    [[nodiscard]] glm::dmat3 axes() const;

    /// Half the height of the view at a distance of 1.
    [[nodiscard]] double half_height() const;

    /// The direction through a place in the picture, from (0, 0) at its top left to (1, 1).
    [[nodiscard]] dvec3 ray(dvec2 place, double aspect) const;

    /// Depth is `near_plane / distance`: 1 at the near plane and 0 at infinity, which puts a
    /// float's precision where perspective takes it away.
    [[nodiscard]] mat4 clip_from_relative(double aspect) const;

    bool operator==(const Camera&) const = default;
};

/// Right, up and backward for looking along `forward`, even if `up` is parallel to it.
[[nodiscard]] glm::dmat3 axes_looking(dvec3 forward, dvec3 up);

}  // namespace myriad::render
