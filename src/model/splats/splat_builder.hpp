// The readers of splats pass what they find to a SplatBuilder, which checks the values.
#pragma once

#include "core/float_origin.hpp"
#include "model/model.hpp"

#include <span>

namespace myriad::model {

/// Turns the constant term of a splat's spherical harmonics into its colour.
[[nodiscard]] inline vec3 color_of_constant_term(vec3 term) {
    return 0.5F + 0.28209479F * term;
}

/// Makes a unit quaternion of its three smallest parts. The one at `largest` is positive.
[[nodiscard]] vec4 from_smallest_three(vec3 smallest, std::uint32_t largest);

class SplatBuilder {
public:
    /// `degree` is that of the file's harmonics, and `up` its upward axis.
    SplatBuilder(std::uint64_t count, std::uint32_t degree, dvec3 up);

    void note(std::string text);

    /// `harmonics` are all that the file's degree calls for.
    void add(dvec3 position, Splat splat, std::span<const vec3> harmonics = {});

    [[nodiscard]] Model finish() &&;

private:
    Model model_;
    FloatOrigin origin_;
    std::uint64_t dropped_ = 0;
    std::uint64_t hidden_ = 0;
};

}  // namespace myriad::model
