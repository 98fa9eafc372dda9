#include "gpu/shaders/shader_path.hpp"

namespace myriad::gpu {

std::filesystem::path ShaderPath::locate(const std::string& name) const {
    std::filesystem::path expected;
    for (const auto& [prefix, folder] : mounts) {
        if (!name.starts_with(prefix)) {
            continue;
        }
        std::filesystem::path path = (folder / name.substr(prefix.size())).lexically_normal();
        if (std::error_code missing; exists(path, missing)) {
            return path;
        }
        expected = expected.empty() ? path : expected;
    }
    return expected;
}

bool ShaderPath::has(const std::string& name) const {
    std::error_code missing;
    return exists(locate(name), missing);
}

std::string ShaderPath::real_name(const std::string& name) const {
    const auto alias = aliases.find(name);
    return alias == aliases.end() || has(name) ? name : alias->second;
}

/// If the includer is a user's shader, which has an absolute path, a file that is missing
/// everywhere is reported as missing beside it.
std::string ShaderPath::included(const std::string& file,
                                 const std::filesystem::path& includer) const {
    const std::string beside = (includer.parent_path() / file).lexically_normal().generic_string();
    return has(beside) || (includer.is_absolute() && !has(real_name(file))) ? beside : file;
}

Substitutes ShaderPath::with_adapters(Substitutes substitutes) const {
    for (const auto& [file, added] : adapters) {
        if (substitutes.contains(file)) {
            substitutes.insert(added.begin(), added.end());
        }
    }
    return substitutes;
}

}  // namespace myriad::gpu
