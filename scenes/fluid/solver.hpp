// The moving least squares material point method (Hu et al., "A Moving Least Squares Material Point
// Method with Displacement Discontinuity and Two-Way Rigid Body Coupling", 2018).
//
// Particles carry the liquid, and a grid is where they meet. shaders/transfer.comp moves them and
// adds them to the grid's nodes, and shaders/nodes.comp applies gravity and the solids there.
#pragma once

#include "tank.hpp"

namespace myriad::fluid {

/// shaders/drop.glsl has the same struct.
struct Drop {
    vec3 position{0};
    float foam = 0;
    vec3 velocity{0};
    float density = 1;  // 1 at rest
};

/// A rod through the liquid, which drags it along.
struct Stirring {
    vec3 place{0};
    vec3 axis{0, 0, 1};
    vec3 velocity{0};
    float radius = 0;
};

class Solver {
public:
    Solver(host::Host& host, const Settings& settings, Tank& tank);

    void step(const host::Step& step, const Stirring& stirring);

    /// The share of real time that passes. It is below 1 if a stable substep is too short.
    [[nodiscard]] double pace() const;

    [[nodiscard]] const gpu::Array& drops() const { return drops_; }
    [[nodiscard]] const gpu::Array& nodes() const { return nodes_; }

private:
    void sort(const host::Step& step);
    void substep(const host::Step& step, std::vector<gpu::Uniform> uniforms);

    host::Host& host_;
    const Settings& settings_;
    Tank& tank_;
    gpu::ArrayOf<Drop> drops_;
    gpu::ArrayOf<Drop> sorted_;
    gpu::ArrayOf<ivec4> sums_;  // each node's momentum and mass, in fixed point
    gpu::ArrayOf<vec4> nodes_;  // each node's velocity and density
    compute::SpatialGrid blocks_;
    std::uint32_t substeps_ = 0;
};

}  // namespace myriad::fluid
