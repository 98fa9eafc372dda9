// Checks that the techniques draw the same picture, so that a fast but wrong one can't win.
// Pictures are compared pixel by pixel, and a majority vote picks the reference.
#pragma once

#include "io/image/image.hpp"

#include <optional>
#include <span>
#include <vector>

namespace myriad::measure {

/// Two pictures count as the same if they agree in at least this fraction of covered pixels.
inline constexpr double least_agreement = 0.99;

/// Returns the fraction of covered pixels in which `a` and `b` differ by at most 2 of 255 in each
/// channel, or none if no pixel is covered. A pixel is covered if either picture differs from the
/// background there.
[[nodiscard]] std::optional<double> agreement(const io::Image& a, const io::Image& b,
                                              const io::Image& background);

/// Returns the share of the picture that looks different: of its blocks of 4 x 4 pixels, those
/// whose mean colour differs by more than 8 of 255. Grain that averages out doesn't count.
[[nodiscard]] double visible_change(const io::Image& a, const io::Image& b);

struct Consensus {
    std::size_t reference = 0;
    std::vector<double> agreements;  // each picture's agreement with the reference
};

/// Picks as the reference the first picture that most pictures agree with, so that one wrong
/// technique can't make the others look wrong. Returns none if all the pictures are blank.
[[nodiscard]] std::optional<Consensus> find_consensus(std::span<const io::Image> pictures,
                                                      const io::Image& background);

}  // namespace myriad::measure
