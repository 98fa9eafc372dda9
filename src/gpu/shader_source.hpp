// GLSL has no #include, so shaders are put together here before the driver sees them.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::gpu {

struct ShaderSource {
    std::string text;
    std::vector<std::string> files;  // by the numbers that the text's #line directives give them

    /// A driver's log with its file numbers turned back into names.
    [[nodiscard]] std::string locate(std::string_view log) const;
};

/// Reads `root / file`, puts each of `defines` ("NAME" or "NAME VALUE") after its #version, and
/// expands each `#include "path"`. Paths start at `root`, and a file is included once.
[[nodiscard]] ShaderSource load_shader(const std::filesystem::path& root, const std::string& file,
                                       std::span<const std::string> defines);

}  // namespace myriad::gpu
