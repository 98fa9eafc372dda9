// Keeps half-typed code from hanging the GPU. OpenGL can't abort a shader, so before an edited one
// is compiled, each loop's condition is made to count its turns. An invocation that has spent its
// budget leaves all its loops, and writes the number of the longest into an image of one texel.
#pragma once

#include "gpu/limits.hpp"
#include "gpu/resources/handle.hpp"
#include "gpu/shaders/shader_source.hpp"

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::gpu {

class LoopBudget {
public:
    /// The name of the image, which shader reflection leaves alone.
    static constexpr std::string_view image_name = "myriad_stopped_loop";

    struct Stop {
        GLuint program = 0;
        std::string message;  // "file:line: ..."
    };

    /// Only one may exist in a context at a time.
    explicit LoopBudget(const Driver& driver);

    /// Whether a shader that is made from this file, or from one in this folder, has a budget from
    /// now on.
    void cover(const std::filesystem::path& file, bool covered = true);
    [[nodiscard]] bool covers(const ShaderPath& path, const ShaderSource& source) const;

    /// Rewrites one stage of a program.
    void add_to(ShaderSource& source, GLenum stage, GLuint program);

    /// The loop that was stopped, if one was. This stalls until the GPU has caught up.
    [[nodiscard]] std::optional<Stop> stop() const;

    /// After a stop, no loop with a budget runs at all until this is called.
    void reset();

private:
    struct Loop {
        GLuint program;
        std::string place;
    };

    int turns_;
    Handle image_;
    std::set<std::filesystem::path> files_;
    std::vector<Loop> loops_;  // the shaders number them from 1
};

}  // namespace myriad::gpu
