#pragma once

#include "io/image/image.hpp"

namespace myriad::io {

/// Gives a picture its alpha, from how much of a white backdrop shows through (difference matting).
/// `on_black` has the colours, and the other two may have been developed more plainly.
///
/// Light that only adds covers nothing, but straight alpha can't say that. So alpha is at least the
/// brightest of a pixel's sRGB values, and laying the result over black gives `on_black` again.
[[nodiscard]] Image matted(Image on_black, const Image& plain_on_black,
                           const Image& plain_on_white);

}  // namespace myriad::io
