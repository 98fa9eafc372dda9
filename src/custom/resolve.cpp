#include "custom/resolve.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "custom/definition.hpp"
#include "custom/read/section.hpp"
#include "custom/scene.hpp"
#include "host/stage/preset_target.hpp"
#include "io/toml/preset.hpp"

#include <algorithm>

namespace myriad::custom {
namespace {

std::filesystem::file_type type_of(const io::Path& path) {
    std::error_code unreadable;
    return std::filesystem::status(path, unreadable).type();
}

bool is_folder(const io::Path& path) {
    return type_of(path) == std::filesystem::file_type::directory;
}

bool is_built_in(std::string_view name) {
    return std::ranges::count(host::scene_names(), lower_case(name), lower_case) > 0;
}

/// Whether a name means a built-in scene, although there may be a folder of that name `within`.
bool means_built_in(const std::string& name, const io::Path& within) {
    return is_built_in(name) &&
           (!host::find_scene(name).yields_to_folders ||
            type_of(within / name / definition_name) != std::filesystem::file_type::regular);
}

host::Target target_of(host::SceneInfo info) {
    const auto scene = std::make_shared<const host::SceneInfo>(std::move(info));
    return {.scene = scene.get(), .title = scene->name, .unregistered = scene};
}

host::Target from_folder(const io::Path& folder) {
    if (type_of(folder / definition_name) == std::filesystem::file_type::not_found) {
        throw InputError{"the folder {} has no {}; `myriad new DIR` makes a scene", folder.string(),
                         definition_name};
    }
    return target_of(load_scene(folder / definition_name));
}

host::Target kept_alive(host::Target target, const host::Target& owner) {
    target.unregistered = owner.unregistered;
    return target;
}

host::Target from_toml(const io::Path& file) {
    // A preset may be called scene.toml too, but it names its scene.
    if (file.filename() == definition_name && !Section::of_file(file).has("scene")) {
        return from_folder(file.parent_path());
    }
    const std::string name = io::load_preset(file).scene;
    const io::Path folder = file.parent_path() / name;
    if (!means_built_in(name, file.parent_path()) && is_folder(folder)) {
        const host::Target own = from_folder(folder);
        return kept_alive(host::preset_target(*own.scene, file), own);
    }
    if (name.find_first_of("./") != std::string::npos) {
        throw InputError{"{}: there is no folder {}; scene is a path from the preset to the scene",
                         file.string(), folder.lexically_normal().string()};
    }
    return host::resolve_target(file.string());
}

}  // namespace

host::Target reread(const host::SceneInfo& scene, const EditedFiles& edits) {
    host::SceneInfo fresh = load_scene(scene.definition, edits);
    fresh.is_built_in = scene.is_built_in;
    return target_of(std::move(fresh));
}

host::Target resolve_address(const std::string& text) {
    return is_built_in(text.substr(0, text.find(':'))) ? host::resolve_target(text) : resolve(text);
}

host::Target resolve(const std::string& text) {
    if (means_built_in(text.substr(0, text.find(':')), {})) {
        return host::resolve_target(text);
    }
    if (is_folder(text)) {
        return from_folder(text);
    }
    if (type_of(text) != std::filesystem::file_type::not_found) {
        return io::extension_of(text) == ".toml" ? from_toml(text) : host::resolve_target(text);
    }
    if (const std::size_t colon = text.rfind(':');
        colon != std::string::npos && is_folder(text.substr(0, colon))) {
        const host::Target own = from_folder(text.substr(0, colon));
        return kept_alive(host::named_preset_target(*own.scene, text.substr(colon + 1)), own);
    }
    return host::resolve_target(text);
}

}  // namespace myriad::custom
