// The shapes and pictures that the particles visit.
#pragma once

#include "host/host.hpp"
#include "picture.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::morph {

/// In the order of shaders/morph/shapes.glsl.
[[nodiscard]] std::vector<std::string> shape_names();

/// Where each particle is at one end of a leg, and how it looks there.
struct Ends {
    gpu::ArrayOf<vec3> points;
    gpu::ArrayOf<u8vec4> looks;  // an sRGB colour, and half the scale
};

class Stop {
public:
    /// `source` is a shape's name, or else an image file.
    Stop(host::Host& host, const std::string& source, std::uint32_t particles);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Has a kernel give every particle its place in this stop.
    void place(const host::Host& host, Ends& ends) const;

private:
    std::string name_;
    std::ptrdiff_t shape_ = 0;
    std::optional<gpu::ArrayOf<Cell>> cells_;
    vec2 cell_size_{0};
};

/// `from`, `to`, then every other shape.
[[nodiscard]] std::vector<Stop> plan_tour(host::Host& host, const std::string& from,
                                          const std::string& to, std::uint32_t particles);

}  // namespace myriad::morph
