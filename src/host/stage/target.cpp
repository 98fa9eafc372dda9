#include "host/stage/target.hpp"

#include "core/error.hpp"
#include "core/files_read.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "host/stage/preset_target.hpp"
#include "io/toml/preset.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::host {
namespace {

namespace fs = std::filesystem;

/// Writes a path so that it can't be mistaken for a built-in name: a bare word gets "./" in front.
std::string path_text(const io::Path& path) {
    const std::string text = path.generic_string();
    return text.find_first_of("./") == std::string::npos ? "./" + text : text;
}

const SceneInfo& scene_of(const io::Preset& preset, const io::Path& path) {
    try {
        return find_scene(preset.scene);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", path.string(), error.what()};
    }
}

Target from_preset(const SceneInfo& scene, io::Preset preset, const io::Path& path) {
    const std::unique_ptr<SceneParams> params = scene.make_params();
    for (Setting& setting : preset.settings) {
        // Paths are relative to the preset. A bare word that names no file is left alone, since it
        // is probably a mistyped built-in name.
        const Params::Entry* const entry = params->find(lower_case(setting.key));
        const std::string text = to_text(setting.value);
        const io::Path file = path.parent_path() / text;
        std::error_code unreadable;
        if (entry != nullptr && entry->spec.names_file(text) &&
            (path_text(text) == text || fs::is_regular_file(file, unreadable) ||
             fs::exists(text, unreadable))) {
            setting.value = path_text(file);
        }
    }
    return {.scene = &scene,
            .title = path.filename().string(),
            .summary = preset.summary,
            .size = preset.size,
            .settings = std::move(preset.settings),
            .preset_file = path};
}

/// Returns `path` relative to the folder that contains `file`.
std::string relative_to(const io::Path& file, const io::Path& path) {
    return path_text(fs::proximate(fs::absolute(path), fs::absolute(file).parent_path()));
}

Target from_name(std::string_view text) {
    const std::size_t colon = text.find(':');
    const SceneInfo& scene = find_scene(text.substr(0, colon));
    if (colon == std::string_view::npos) {
        return {.scene = &scene, .title = scene.name};
    }
    return named_preset_target(scene, text.substr(colon + 1));
}

std::vector<std::string> extensions_of(const SceneInfo& scene, const FileType& type) {
    return scene.make_params()->at(type.parameter).spec.extensions;
}

std::optional<Target> opener_of(const io::Path& path, bool second_choice) {
    for (const SceneInfo& scene : scenes()) {
        for (const FileType& type : scene.opens) {
            if (type.is_second_choice == second_choice &&
                std::ranges::count(extensions_of(scene, type), io::extension_of(path)) > 0 &&
                (type.suits == nullptr || type.suits(path))) {
                const Target target{
                    .scene = &scene, .title = path.filename().string(), .settings = type.settings};
                return target.with({{type.parameter, path_text(path)}});
            }
        }
    }
    return std::nullopt;
}

Target from_data_file(const io::Path& path) {
    if (std::optional<Target> target = opener_of(path, false)) {
        if (const std::optional<Target> other = opener_of(path, true)) {
            target->second_choice = std::make_shared<const Target>(*other);
        }
        return *target;
    }
    throw InputError{"no scene opens {}; Myriad reads {}", path.string(),
                     join(openable_extensions(), " ")};
}

}  // namespace

std::unique_ptr<SceneParams> Target::make_params() const {
    std::unique_ptr<SceneParams> params = scene->make_params();
    for (const Setting& setting : defaults) {
        params->set_default(setting.key, setting.value);
    }
    for (const Setting& setting : settings) {
        params->set(setting);
    }
    try {
        static_cast<void>(params->camera());
    } catch (const InputError& error) {
        throw InputError{"{}: {}", title, error.what()};
    }
    return params;
}

Target Target::taking(std::string_view key) const {
    const auto has_key = [key](const Target& target) {
        return target.scene->make_params()->find(key) != nullptr;
    };
    return second_choice && !has_key(*this) && has_key(*second_choice) ? *second_choice : *this;
}

// NOLINTNEXTLINE(misc-no-recursion): a second choice has none of its own
Target Target::with(const std::vector<Setting>& more) const {
    Target target = *this;
    for (std::size_t i = 0; i < more.size() && target.second_choice; ++i) {
        target = target.taking(more[i].key);
    }
    if (target.second_choice) {
        target.second_choice = std::make_shared<const Target>(target.second_choice->with(more));
    }
    for (const Setting& setting : more) {
        // The old setting is removed unchecked, so that --set can replace a preset's missing file.
        std::erase_if(target.settings, [&](const Setting& old) { return old.key == setting.key; });
        target.settings.push_back(setting);
    }
    return target;
}

Target resolve_target(const std::string& text) {
    const io::Path path{text};
    if (path_text(path) != path.generic_string()) {
        return from_name(text);
    }
    if (std::error_code unreadable; !fs::exists(path, unreadable)) {
        throw InputError{"there is no file {}; check the path", text};
    }
    if (io::extension_of(path) != ".toml") {
        return from_data_file(path);
    }
    const io::Preset preset = io::load_preset(path);
    return from_preset(scene_of(preset, path), preset, path);
}

Target preset_target(const SceneInfo& scene, const io::Path& file) {
    return from_preset(scene, io::load_preset(file), file);
}

Target named_preset_target(const SceneInfo& scene, std::string_view name) {
    const std::vector<std::string> presets = scene.preset_names();
    const auto preset = std::ranges::find(presets, lower_case(name), lower_case);
    if (preset == presets.end()) {
        throw InputError{"{} has no preset {}; {}", scene.name, in_quotes(name),
                         suggest(name, presets)};
    }
    Target target = preset_target(scene, scene.preset_file(*preset));
    target.title = scene.name + ':' + *preset;
    return target;
}

std::string command_line_for(const Target& target) {
    const auto quoted = [](const std::string& word) {
        const auto is_plain = [](unsigned char letter) {
            return std::isalnum(letter) != 0 || std::string_view{"_-+=.,/:"}.find(
                                                    static_cast<char>(letter)) != std::string::npos;
        };
        const std::vector<std::string_view> parts = split(word, '\'');
        return std::ranges::all_of(word, is_plain)
                   ? word
                   : '\'' + join(std::vector<std::string>{parts.begin(), parts.end()}, "'\\''") +
                         '\'';
    };
    std::string command = "myriad " + quoted(target.scene->address());
    for (const Setting& setting : target.settings) {
        command += " --set " + quoted(setting.key + '=' + to_text(setting.value));
    }
    return command;
}

std::vector<std::string> openable_extensions() {
    std::vector<std::string> all{".toml"};
    for (const SceneInfo& scene : scenes()) {
        for (const FileType& type : scene.opens) {
            std::ranges::copy_if(extensions_of(scene, type), std::back_inserter(all),
                                 [&](const std::string& extension) {
                                     return std::ranges::count(all, extension) == 0;
                                 });
        }
    }
    return all;
}

Target capped_for_software(const Target& target) {
    const std::unique_ptr<SceneParams> params = target.make_params();
    Target capped = target;
    for (const Params::Entry& entry : params->entries()) {
        const std::optional<double> cap = entry.spec.options.software_cap;
        if (cap && parse_number(to_text(entry.value())) > cap) {
            if (entry.chosen) {
                capped = capped.with({{entry.spec.name, *cap}});
            } else {
                capped.defaults.push_back({entry.spec.name, *cap});
            }
            capped.lowered.push_back({entry.spec.name, entry.value()});
        }
    }
    for (const Setting& cheaper : {Setting{"look.ao", false}, Setting{"look.antialiasing", "fxaa"},
                                   Setting{"look.lights", false}, Setting{"look.details", false}}) {
        if (const Params::Entry& entry = params->at(cheaper.key); !entry.chosen) {
            capped.defaults.push_back(cheaper);
            capped.lowered.push_back({cheaper.key, entry.value()});
        }
    }
    return capped;
}

Target with_default_counts_halved(const Target& target, const Params& params) {
    Target halved = target;
    for (const Params::Entry& entry : params.entries()) {
        const ParamSpec& spec = entry.spec;
        const double half = std::floor(parse_number(to_text(spec.initial)).value_or(0) / 2);
        // The parameters that have a cap for software drivers are those that set a scene's cost.
        if (!spec.options.software_cap || entry.chosen || half < std::max(spec.range.min, 1.0)) {
            continue;
        }
        halved.defaults.push_back({spec.name, half});
        ++halved.halvings;
        if (std::ranges::count(halved.lowered, spec.name, &Setting::key) == 0) {
            halved.lowered.push_back({spec.name, spec.initial});
        }
    }
    return halved;
}

Target with_default_counts_restored(Target target) {
    target.defaults.resize(target.defaults.size() - std::exchange(target.halvings, 0));
    return target;
}

void allow_saving_over_preset(const Target& target, const io::Path& path) {
    if (std::error_code missing; fs::equivalent(path, target.preset_file, missing)) {
        FilesRead::forget(path);
    }
}

void save_preset(const io::Path& path, const Target& target, const Params& params) {
    const SceneInfo& scene = *target.scene;
    if (std::error_code missing; fs::equivalent(path, scene.definition, missing)) {
        throw InputError{"{} is the scene itself; give the preset another name", path.string()};
    }
    const auto is_lowered_default = [&](const Params::Entry& entry) {
        return std::ranges::any_of(target.defaults, [&](const Setting& lowered) {
            return lowered.key == entry.spec.name &&
                   entry.spec.accept(lowered.value) == entry.spec.initial;
        });
    };
    allow_saving_over_preset(target, path);
    io::Preset preset{.scene = scene.is_folder() ? relative_to(path, scene.folder()) : scene.name,
                      .summary = target.summary,
                      .size = target.size};
    for (const Params::Entry& entry : params.entries()) {
        Value value = entry.value();
        const auto asked_for = std::ranges::find(target.lowered, entry.spec.name, &Setting::key);
        if (asked_for != target.lowered.end() &&
            ((entry.spec.options.software_cap &&
              parse_number(to_text(value)) == entry.spec.options.software_cap) ||
             (target.fitted && target.fitted->key == entry.spec.name &&
              target.fitted->value == value) ||
             (!entry.chosen && is_lowered_default(entry)))) {
            value = asked_for->value;
        }
        if (entry.spec.names_file(value)) {
            value = relative_to(path, to_text(value));
        }
        preset.settings.push_back({entry.spec.name, value});
    }
    io::save_preset(path, preset);
}

}  // namespace myriad::host
