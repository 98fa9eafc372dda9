#include "render/geometry/foliage.hpp"

#include "core/random.hpp"
#include "model/geometry.hpp"

#include <meshoptimizer.h>

#include <map>
#include <numeric>
#include <span>

namespace myriad::render {
namespace {

/// Triangles that hang together.
struct Card {
    std::vector<std::uint32_t> indices;
    model::Bounds box;
    double area = 0;
};

/// Finds them by union-find, and returns them in a shuffled order that is always the same.
std::vector<Card> cards_of(const std::vector<Vertex>& vertices,
                           const std::vector<std::uint32_t>& indices) {
    std::vector<std::uint32_t> by_position(indices.size());
    meshopt_generateShadowIndexBuffer(by_position.data(), indices.data(), indices.size(),
                                      vertices.data(), vertices.size(), sizeof(vec3),
                                      sizeof(Vertex));
    std::vector<std::uint32_t> parents(vertices.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex) {
            vertex = parents[vertex] = parents[parents[vertex]];
        }
        return vertex;
    };
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const std::uint32_t root = root_of(by_position[i - (i % 3)]);
        parents[root_of(by_position[i])] = root;
    }
    std::map<std::uint32_t, Card> shuffled;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        Card& card = shuffled[hash(root_of(by_position[i]))];
        card.indices.push_back(indices[i]);
        card.box.add(vertices[indices[i]].position);
        if (i % 3 == 2) {
            card.area += glm::length(model::area_vector(vertices[indices[i - 2]].position,
                                                        vertices[indices[i - 1]].position,
                                                        vertices[indices[i]].position));
        }
    }
    std::vector<Card> cards;
    cards.reserve(shuffled.size());
    for (auto& [lot, card] : shuffled) {
        cards.push_back(std::move(card));
    }
    return cards;
}

double area_of(std::span<const Card> cards) {
    return std::accumulate(cards.begin(), cards.end(), 0.0,
                           [](double sum, const Card& card) { return sum + card.area; });
}

}  // namespace

std::vector<ThinnedLevel> thinned_foliage(LodChain& chain,
                                          const std::vector<std::uint32_t>& indices) {
    const std::vector<Card> cards = cards_of(chain.vertices, indices);
    const double whole_area = area_of(cards);
    if (cards.size() < 32 || !(std::ranges::max(cards, {}, &Card::area).area < whole_area / 8)) {
        return {};
    }
    const model::Bounds crown = model::bounds_of(chain.vertices);
    std::vector<ThinnedLevel> levels;
    for (std::size_t count = cards.size() / 2; count >= 8 && levels.size() + 1 < most_levels;
         count /= 2) {
        const auto kept = std::span{cards}.first(count);
        const double growth = std::sqrt(whole_area / std::max(area_of(kept), 1e-6 * whole_area));
        ThinnedLevel& level = levels.emplace_back();
        for (const Card& card : kept) {
            std::map<std::uint32_t, std::uint32_t> copies;
            for (const std::uint32_t index : card.indices) {
                const auto [copy, is_new] = copies.try_emplace(index, chain.vertices.size());
                if (is_new) {
                    Vertex vertex = chain.vertices[index];
                    vertex.position =
                        glm::clamp(glm::mix(card.box.center(), dvec3{vertex.position}, growth),
                                   crown.min, crown.max);
                    chain.radius = std::max(chain.radius, glm::length(vertex.position));
                    chain.vertices.push_back(vertex);
                    chain.origins.push_back(chain.origins[index]);
                }
                level.indices.push_back(copy->second);
            }
            // The mean of how far a card's edges move.
            level.error += static_cast<float>((growth - 1) * card.box.longest_side() / 2 /
                                              static_cast<double>(count));
        }
    }
    return levels;
}

}  // namespace myriad::render
