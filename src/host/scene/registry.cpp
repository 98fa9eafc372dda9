#include "host/scene/registry.hpp"

#include "core/error.hpp"
#include "core/platform.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <tuple>

namespace myriad::host {
namespace {

/// Made on first use, because scenes register before main() and in no particular order.
std::vector<SceneInfo>& registry() {
    static std::vector<SceneInfo> list;
    return list;
}

std::string folded_name(const SceneInfo& scene) {
    return lower_case(scene.name);
}

}  // namespace

std::optional<std::string> SceneInfo::why_unavailable(const gpu::Driver& driver,
                                                      std::string_view parameter,
                                                      std::string_view choice) const {
    if (unavailable != nullptr) {
        for (const Unavailable& missing : unavailable(driver)) {
            if (missing.parameter == parameter && missing.choice == choice) {
                return missing.reason;
            }
        }
    }
    return std::nullopt;
}

std::string SceneInfo::address() const {
    std::error_code gone;
    return is_folder() ? std::filesystem::absolute(definition, gone).parent_path().string() : name;
}

io::Path SceneInfo::folder() const {
    if (!own_folder.empty()) {
        return own_folder;
    }
    return definition.empty() ? platform::data_folder() / "scenes" / name
                              : definition.parent_path();
}

std::vector<std::string> SceneInfo::preset_names() const {
    std::vector<std::string> names;
    std::error_code no_folder;
    for (const auto& file : std::filesystem::directory_iterator{folder() / "presets", no_folder}) {
        if (file.path().extension() == ".toml") {
            names.push_back(file.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

io::Path SceneInfo::preset_file(std::string_view preset) const {
    return folder() / "presets" / fmt::format("{}.toml", preset);
}

io::Path SceneInfo::thumbnail_file(std::string_view preset) const {
    return preset.empty() ? folder() / "thumbnail.jpg"
                          : preset_file(preset).replace_extension(".jpg");
}

void register_scene(SceneInfo info) {
    // A later release may bring a scene of the same name as a user's, and the user's must still
    // open.
    const auto same = std::ranges::find(registry(), lower_case(info.name), folded_name);
    if (same == registry().end() ||
        (same->own_folder.empty() == info.own_folder.empty() && !info.is_built_in)) {
        registry().push_back(std::move(info));
    } else if (info.is_built_in ? same->is_built_in : same->own_folder.empty()) {
        *same = std::move(info);
    }
    std::ranges::sort(registry(), {},
                      [](const SceneInfo& scene) { return std::tie(scene.order, scene.name); });
}

std::span<const SceneInfo> scenes() {
    return registry();
}

std::vector<std::string> scene_names() {
    std::vector<std::string> names(scenes().size());
    std::ranges::transform(scenes(), names.begin(), &SceneInfo::name);
    return names;
}

const SceneInfo& find_scene(std::string_view name) {
    const auto found = std::ranges::find(registry(), lower_case(name), folded_name);
    if (found == registry().end()) {
        throw InputError{"there is no scene {}; {}", in_quotes(name), suggest(name, scene_names())};
    }
    return *found;
}

}  // namespace myriad::host
