// Turns the name of a shader, such as "lib/math.glsl", into a file on the disk.
#pragma once

#include "core/edited_files.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace myriad::gpu {

/// For some included files, another to include instead. This is how a scene plugs its own functions
/// into one of the renderer's shaders.
using Substitutes = std::map<std::string, std::string>;

/// A search path for shaders, like a compiler's include path.
struct ShaderPath {
    /// A name that starts with `prefix` is looked for in `folder`, without that prefix.
    struct Mount {
        std::string prefix;
        std::filesystem::path folder;
    };

    ShaderPath() = default;
    ShaderPath(std::filesystem::path folder) : mounts{{"", std::move(folder)}} {}

    /// Tried in order.
    std::vector<Mount> mounts;

    /// Second names for files. One is used only if no file really has that name.
    std::map<std::string, std::string> aliases;

    /// A program that substitutes the file named by a key also gets that key's substitutes.
    std::map<std::string, Substitutes> adapters;

    /// The file named by a value is included right after the one named by its key.
    std::map<std::string, std::string> epilogues;

    /// Each is under the path that locate() gives.
    EditedFiles edits;

    /// Where the file is. If it is nowhere, the place where it was first expected.
    [[nodiscard]] std::filesystem::path locate(const std::string& name) const;

    [[nodiscard]] bool has(const std::string& name) const;

    /// `name`, or if it is an alias, the name that it stands for.
    [[nodiscard]] std::string real_name(const std::string& name) const;

    /// The name of the file that `includer` means by `#include "file"`. A file beside the includer
    /// takes precedence over Myriad's own.
    [[nodiscard]] std::string included(const std::string& file,
                                       const std::filesystem::path& includer) const;

    /// `substitutes`, and those that their adapters add.
    [[nodiscard]] Substitutes with_adapters(Substitutes substitutes) const;
};

}  // namespace myriad::gpu
