#include "io/image/matte.hpp"

#include <algorithm>

namespace myriad::io {

Image matted(Image on_black, const Image& plain_on_black, const Image& plain_on_white) {
    on_black.has_alpha = true;
    for (std::size_t i = 0; i < on_black.pixels.size(); ++i) {
        const ivec3 shown = ivec3{plain_on_white.pixels[i]} - ivec3{plain_on_black.pixels[i]};
        const ivec3 color{on_black.pixels[i]};
        const int cover = 255 - std::max(std::min({shown.r, shown.g, shown.b}), 0);
        const int alpha = std::max({cover, color.r, color.g, color.b});
        on_black.pixels[i] = {(color * 255 + alpha / 2) / std::max(alpha, 1), alpha};
    }
    return on_black;
}

}  // namespace myriad::io
