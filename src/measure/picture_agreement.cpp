#include "measure/picture_agreement.hpp"

#include <algorithm>
#include <cstdlib>

namespace myriad::measure {
namespace {

bool alike(u8vec4 a, u8vec4 b) {
    constexpr int tolerance = 2;
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= tolerance;
}

}  // namespace

std::optional<double> agreement(const io::Image& a, const io::Image& b,
                                const io::Image& background) {
    std::size_t covered = 0;
    std::size_t agreeing = 0;
    for (std::size_t i = 0; i < background.pixels.size(); ++i) {
        if (a.pixels[i] != background.pixels[i] || b.pixels[i] != background.pixels[i]) {
            ++covered;
            agreeing += alike(a.pixels[i], b.pixels[i]) ? 1U : 0U;
        }
    }
    if (covered == 0) {
        return std::nullopt;
    }
    return static_cast<double>(agreeing) / static_cast<double>(covered);
}

double visible_change(const io::Image& a, const io::Image& b) {
    const int block = std::min({4, a.size.x, a.size.y});
    const io::Image small_a = io::shrunk(a, block);
    const io::Image small_b = io::shrunk(b, block);
    std::size_t changed = 0;
    for (std::size_t i = 0; i < small_a.pixels.size(); ++i) {
        const ivec3 apart = glm::abs(ivec3{small_a.pixels[i]} - ivec3{small_b.pixels[i]});
        changed += std::max({apart.x, apart.y, apart.z}) > 8 ? 1U : 0U;
    }
    return static_cast<double>(changed) / static_cast<double>(small_a.pixels.size());
}

std::optional<Consensus> find_consensus(std::span<const io::Image> pictures,
                                        const io::Image& background) {
    std::optional<Consensus> best;
    std::size_t most_votes = 0;
    for (std::size_t i = 0; i < pictures.size() && 2 * most_votes <= pictures.size(); ++i) {
        if (pictures[i].pixels == background.pixels) {
            continue;
        }
        Consensus candidate{.reference = i};
        std::size_t votes = 0;
        for (const io::Image& other : pictures) {
            candidate.agreements.push_back(agreement(pictures[i], other, background).value_or(0));
            votes += candidate.agreements.back() >= least_agreement ? 1U : 0U;
        }
        if (votes > most_votes) {
            most_votes = votes;
            best = std::move(candidate);
        }
    }
    return best;
}

}  // namespace myriad::measure
