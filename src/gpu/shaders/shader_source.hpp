// A small preprocessor. GLSL has no #include, so shaders are assembled here for the driver.
#pragma once

#include "gpu/shaders/shader_path.hpp"

#include <span>
#include <string>
#include <vector>

namespace myriad::gpu {

struct ShaderSource {
    struct Origin {
        std::size_t file = 0;  // an index into `files`
        std::size_t line = 0;
    };

    std::string text;
    std::vector<std::string> files;

    /// The file and line that each line of `text` came from. #line directives could record this,
    /// but Mesa drops their file numbers.
    std::vector<Origin> origins;

    /// Rewrites a line of the driver's log so that it names the original file and line.
    [[nodiscard]] std::string locate(const std::string& message) const;

    /// Returns "file:line" for a line of `text`. Here and below, those are counted from 0.
    [[nodiscard]] std::string place_of(std::size_t line) const;
    [[nodiscard]] std::size_t line_at(std::size_t offset) const;

    /// The first line that follows #version and every #extension, and is outside any #if.
    [[nodiscard]] std::size_t line_for_declarations() const;

    /// Inserts whole lines before `line`.
    void insert(std::size_t line, std::string_view lines);
};

/// Reads `file`, puts each of `defines` ("NAME" or "NAME VALUE") after its #version, and expands
/// each `#include "name"`. An include is looked for beside the file that asks for it, and then in
/// `path`. No file is included twice, and comments are left out.
[[nodiscard]] ShaderSource load_shader(const ShaderPath& path, const std::string& file,
                                       std::span<const std::string> defines,
                                       const Substitutes& substitutes = {});

}  // namespace myriad::gpu
