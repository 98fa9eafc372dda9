#pragma once

#include "myriad/scene.hpp"

namespace myriad::voxels {

/// Rasterises the faces of single cells in compute, and shades them with one draw over the picture.
class SmallFaces {
public:
    explicit SmallFaces(host::Host& host) : host_{host} {}

    /// How far ahead a cell must be for its faces to count as small.
    [[nodiscard]] static double distance(const render::Shot& shot);

    /// Starts a frame, in which faces are shaded as the hardware's `draw` of them would do.
    void begin(host::Frame& frame, render::MaterialDesc material, render::Draw draw);

    /// Adds the faces that `commands` select.
    void add(host::Frame& frame, const gpu::Array& commands, const gpu::Array& faces,
             std::vector<gpu::Uniform> uniforms);

private:
    host::Host& host_;
    std::optional<gpu::Texture> nearest_;
    std::optional<render::Material> material_;
};

}  // namespace myriad::voxels
