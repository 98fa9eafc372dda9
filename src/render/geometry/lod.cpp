#include "render/geometry/lod.hpp"

#include "core/percentile.hpp"
#include "render/geometry/foliage.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace myriad::render {
namespace {

using Indices = std::vector<std::uint32_t>;

void add_level(LodChain& chain, const Indices& indices, float error) {
    std::vector<double> edges(indices.size() / 3);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto corner = [&](std::size_t n) {
            return chain.vertices[indices[(3 * i) + n]].position;
        };
        edges[i] =
            std::max({glm::distance(corner(0), corner(1)), glm::distance(corner(1), corner(2)),
                      glm::distance(corner(2), corner(0))});
    }
    const double large_from = 3 * percentile(edges, 0.8);
    Level level{.first_index = static_cast<std::uint32_t>(chain.indices.size()),
                .triangles = static_cast<std::uint32_t>(edges.size()),
                .error = error,
                .longest_edge = static_cast<float>(std::ranges::max(edges))};
    level.typical_edge = static_cast<float>(std::sqrt(
        std::inner_product(edges.begin(), edges.end(), edges.begin(), 0.0) / level.triangles));
    for (const bool large : {true, false}) {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if ((edges[i] > large_from) == large) {
                std::copy_n(&indices[3 * i], 3, std::back_inserter(chain.indices));
                level.large_triangles += large ? 1 : 0;
                level.longest_small_edge =
                    std::max(level.longest_small_edge, large ? 0 : static_cast<float>(edges[i]));
            }
        }
    }
    chain.levels.push_back(level);
}

/// The simplifier keeps seams, and a faceted mesh is nothing but seams. This gives the triangles
/// new vertices, one for each position, with the mean of the normals there.
void smooth_over_seams(LodChain& chain, Indices& indices) {
    std::vector<Vertex>& vertices = chain.vertices;
    Indices by_position(indices.size());
    meshopt_generateShadowIndexBuffer(by_position.data(), indices.data(), indices.size(),
                                      vertices.data(), vertices.size(), sizeof(vec3),
                                      sizeof(Vertex));
    Indices merged(vertices.size(), 0);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Vertex vertex = vertices[indices[i]];
        std::uint32_t& index = merged[by_position[i]];
        if (index == 0) {
            index = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(vertex);
            chain.origins.push_back(chain.origins[indices[i]]);
            vertices.back().normal *= 0.01F;  // so that the two sides of a sheet don't cancel
        }
        vertices[index].normal += vertex.normal;
        indices[i] = index;
    }
    for (Vertex& vertex : std::span{vertices}.subspan(merged.size())) {
        vertex.normal = glm::normalize(vertex.normal);
    }
}

/// The ways to simplify, in the order in which they are tried when one gets stuck. The first two
/// keep a part's border, or cracks would open between it and the next part.
enum class Effort : std::uint8_t { keep_seams, smooth, move_borders, sloppy, done };

struct Simplified {
    Indices indices;
    float error = 0;
};

Simplified simplified(const std::vector<Vertex>& vertices, const Indices& indices, Effort effort) {
    const float* const positions = &vertices.front().position.x;
    const std::size_t target = std::max<std::size_t>(indices.size() / 9 * 3, 24);
    const bool careful = effort < Effort::move_borders;
    const unsigned options = careful ? meshopt_SimplifyLockBorder : 0;
    const float most_error = careful ? 0.02F : 1;  // as a share of the mesh's size
    Simplified result{Indices(indices.size())};
    result.indices.resize(effort == Effort::sloppy
                              ? meshopt_simplifySloppy(result.indices.data(), indices.data(),
                                                       indices.size(), positions, vertices.size(),
                                                       sizeof(Vertex), target, 1, &result.error)
                              : meshopt_simplify(result.indices.data(), indices.data(),
                                                 indices.size(), positions, vertices.size(),
                                                 sizeof(Vertex), target, most_error, options,
                                                 &result.error));
    result.error *= meshopt_simplifyScale(positions, vertices.size(), sizeof(Vertex));
    meshopt_optimizeVertexCache(result.indices.data(), result.indices.data(), result.indices.size(),
                                vertices.size());
    return result;
}

void add_simpler_levels(LodChain& chain, Indices indices) {
    Effort effort = Effort::keep_seams;
    while (effort != Effort::done && indices.size() > 36 && chain.levels.size() < most_levels) {
        Simplified next = simplified(chain.vertices, indices, effort);
        if (!next.indices.empty() && next.indices.size() * 10 <= indices.size() * 7) {
            indices = std::move(next.indices);
            add_level(chain, indices, chain.levels.back().error + next.error);
            continue;
        }
        if (effort == Effort::keep_seams) {
            smooth_over_seams(chain, indices);
        }
        effort = static_cast<Effort>(static_cast<int>(effort) + 1);
    }
}

u8vec4 mean_color(std::span<const Vertex> vertices) {
    glm::dvec4 sum{0};
    for (const Vertex& vertex : vertices) {
        sum += glm::dvec4{vertex.color};
    }
    return glm::round(sum / static_cast<double>(vertices.size()));
}

}  // namespace

LodChain lod_chain(const MeshData& mesh, Submesh part, bool simplify, bool is_cut_out) {
    const auto own = std::span{mesh.indices}.subspan(part.first_index, part.index_count);
    Indices indices{own.begin(), own.end()};
    LodChain chain{.origins = drop_unused_vertices(indices, mesh.vertices.size()),
                   .radius = mesh.radius()};
    chain.vertices = gathered(mesh.vertices, chain.origins);
    const Vertex point{.color = mean_color(chain.vertices)};

    add_level(chain, indices, 0);
    if (simplify && is_cut_out) {
        for (const ThinnedLevel& level : thinned_foliage(chain, indices)) {
            add_level(chain, level.indices, level.error);
        }
    }
    if (simplify && chain.levels.size() == 1) {
        add_simpler_levels(chain, std::move(indices));
    }
    chain.indices.push_back(static_cast<std::uint32_t>(chain.vertices.size()));
    chain.vertices.push_back(point);
    chain.origins.push_back(0);
    return chain;
}

}  // namespace myriad::render
