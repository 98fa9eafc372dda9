#pragma once

#include <string>

namespace myriad::io {

/// A text file's bytes as UTF-8 without a byte-order mark, whether they were UTF-8 or UTF-16.
[[nodiscard]] std::string as_utf8(std::string bytes);

}  // namespace myriad::io
