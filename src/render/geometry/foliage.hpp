// Simplifies foliage: many small, separate cards with leaves on them.
//
// Collapsing edges would make the cards vanish, and the tree would go bald. So whole cards are
// dropped, and the rest grow to cover as much as all did (Cook et al., "Stochastic Simplification
// of Aggregate Detail", 2007).
#pragma once

#include "render/geometry/lod.hpp"

namespace myriad::render {

struct ThinnedLevel {
    std::vector<std::uint32_t> indices;
    float error = 0;
};

/// Returns ever simpler levels of `indices`, whose vertices it adds to the chain. There are none if
/// the triangles aren't many small pieces.
[[nodiscard]] std::vector<ThinnedLevel> thinned_foliage(LodChain& chain,
                                                        const std::vector<std::uint32_t>& indices);

}  // namespace myriad::render
