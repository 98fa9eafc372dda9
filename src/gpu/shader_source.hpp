// GLSL has no #include, so shaders are put together here before the driver sees them.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace myriad::gpu {

/// For some included files, another to include instead: how a scene plugs its own functions into
/// one of the renderer's shaders.
using Substitutes = std::map<std::string, std::string>;

struct ShaderSource {
    struct Origin {
        std::size_t file = 0;  // in `files`
        std::size_t line = 0;
    };

    std::string text;
    std::vector<std::string> files;

    /// Of each line of the text. #line directives would do, but Mesa drops their file numbers.
    std::vector<Origin> origins;

    /// A line of a driver's log, with its place turned back into a real file and line.
    [[nodiscard]] std::string locate(const std::string& message) const;
};

/// Reads `root / file`, puts each of `defines` ("NAME" or "NAME VALUE") after its #version, and
/// expands each `#include "path"`. Paths start at `root`, and a file is included once.
[[nodiscard]] ShaderSource load_shader(const std::filesystem::path& root, const std::string& file,
                                       std::span<const std::string> defines,
                                       const Substitutes& substitutes = {});

}  // namespace myriad::gpu
