// A signed distance field (SDF): a volume that says how far each point is from a mesh's surface,
// and is negative inside it. A collision then costs a few texture reads, however fine the mesh is.
#pragma once

#include "gpu/commands/bindings.hpp"

#include <array>

namespace myriad::compute {

using Triangle = std::array<vec3, 3>;

/// Shaders read it with shaders/lib/distance_field.glsl.
class DistanceField {
public:
    /// Bakes the field on the GPU, in about `voxels` voxels. The mesh may have holes, and parts
    /// that overlap. Throws an InputError if it has no size.
    DistanceField(gpu::Device& device, std::vector<Triangle> triangles, std::size_t voxels);

    [[nodiscard]] gpu::Binding binding() const { return gpu::read("distance_field", texture_); }
    [[nodiscard]] std::vector<gpu::Uniform> uniforms() const;

private:
    struct Lattice {
        vec3 first;  // the middle of the first voxel
        float spacing;
        ivec3 size;
    };

    [[nodiscard]] static Lattice lattice_round(const std::vector<Triangle>& triangles,
                                               std::size_t voxels);

    Lattice lattice_;
    gpu::Texture texture_;
};

}  // namespace myriad::compute
