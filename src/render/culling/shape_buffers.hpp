// The meshes of a CulledPart on the GPU: all their levels of detail in one pair of buffers, and the
// tables that the kernels pick from. shaders/render/culling/tables.glsl, shapes.glsl and
// routing.glsl have the same structs.
#pragma once

#include "gpu/commands/bindings.hpp"
#include "render/geometry/lod.hpp"

#include <memory>
#include <optional>
#include <span>

namespace myriad::render {

/// The triangles of one shape that have one material.
struct PartShape {
    std::shared_ptr<const MeshData> mesh;  // null if the shape has nothing in this material
    Submesh indices;
    bool counted = false;  // it is the shape's first part, so the statistics count its instances
};

/// Up to this many bins, less one for the totals, are counted in a work group's shared memory.
inline constexpr std::size_t shared_bin_slots = 256;

class ShapeBuffers {
public:
    struct Shape {
        std::uint32_t first_level = 0;
        std::uint32_t last_level = 0;
        float radius = 0;
        std::uint32_t present = 0;
        std::uint32_t counted = 0;
    };

    /// A bin holds the instances that are drawn alike. Each level has four bins: for the hardware;
    /// split, with only its large triangles for the hardware; for compute; and for compute, with
    /// each triangle spread over several invocations. After them, each shape has one for points.
    struct Bin {
        std::uint32_t first_index = 0;
        std::uint32_t triangles = 0;  // none for a point
        std::uint32_t hardware_triangles = 0;
        std::uint32_t level = 0;  // within its shape
        std::uint32_t spread = 0;
        std::uint32_t counted = 0;
    };

    /// There is a chain for each of `parts`, which is empty where the part has no mesh. With
    /// `streams`, it also keeps what a deform hook may ask about a vertex.
    ShapeBuffers(gpu::Device& device, std::span<const PartShape> parts,
                 std::span<const LodChain> chains, std::optional<std::size_t> streams);

    /// The bins before this one are triangles, and the rest are points.
    [[nodiscard]] std::size_t first_point_bin() const { return 4 * levels.size(); }

    /// The size of the tables that have an entry for each bin: a power of two, with room for
    /// totals.
    [[nodiscard]] std::size_t bin_slots() const;

    [[nodiscard]] std::vector<gpu::Binding> bindings() const;

    gpu::ArrayOf<Vertex> vertices;
    gpu::ArrayOf<std::uint32_t> indices;
    gpu::ArrayOf<Shape> shapes;
    gpu::ArrayOf<Level> levels;
    gpu::ArrayOf<Bin> bins;

    /// A texture, because OpenGL 4.5 promises a vertex shader those but no storage block.
    std::optional<gpu::Texture> vertex_extras;
};

}  // namespace myriad::render
