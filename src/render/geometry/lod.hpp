// Levels of detail (LODs): a mesh with ever fewer triangles, ending in a single point.
//
// meshoptimizer collapses the edges whose loss changes the shape least (Garland and Heckbert,
// "Surface Simplification Using Quadric Error Metrics", 1997).
#pragma once

#include "render/geometry/mesh_data.hpp"

namespace myriad::render {

inline constexpr std::size_t most_levels = 12;

struct Level {
    std::uint32_t first_index = 0;
    std::uint32_t triangles = 0;
    float error = 0;  // how far the level's surface may be from the full mesh's
    float longest_edge = 0;

    /// Triangles much larger than the rest come first, so that the hardware can take just those.
    std::uint32_t large_triangles = 0;
    float longest_small_edge = 0;

    float typical_edge = 0;  // the root mean square of each triangle's longest
};

struct LodChain {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t>
        origins;  // for each vertex, its number in the mesh that it came from
    std::vector<std::uint32_t> indices;  // the last is the point: the origin, in the mean colour
    std::vector<Level> levels;           // the full mesh first
    float radius = 0;                    // around the origin, of the whole mesh
};

/// Without `simplify`, the full mesh is the only level. A part that `is_cut_out` may be foliage.
[[nodiscard]] LodChain lod_chain(const MeshData& mesh, Submesh part, bool simplify,
                                 bool is_cut_out = false);

}  // namespace myriad::render
