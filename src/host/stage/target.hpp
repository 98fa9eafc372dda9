// A target says what to run: a scene and its settings, made from a name, a preset or a data file.
#pragma once

#include "host/scene/registry.hpp"
#include "host/scene/scene_params.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace myriad::host {

struct Target {
    const SceneInfo* scene = nullptr;
    std::string title;  // "transforms:lattice", or a file's name
    std::string summary;
    std::optional<ivec2> size;
    std::vector<Setting> settings;  // later ones win
    std::vector<Setting> lowered;   // the original values of the counts that were lowered
    std::optional<Setting> fitted;  // a count that was lowered to fit into memory, as it is now
    /// The defaults that were lowered for a slow device. A scene may lower them further.
    std::vector<Setting> defaults;
    std::size_t halvings = 0;  // how many of the last `defaults` adaptive quality has added
    std::shared_ptr<const SceneInfo> unregistered;  // keeps a `scene` alive that isn't built in
    io::Path preset_file;                           // the preset that it was read from, if any
    std::shared_ptr<const Target> second_choice;    // another scene that opens the same file

    /// Makes the scene's parameters and applies the settings, which needs no GPU. Throws an
    /// InputError for a wrong setting.
    [[nodiscard]] std::unique_ptr<SceneParams> make_params() const;

    /// Returns the second choice if only that has a parameter `key`, and otherwise this target.
    [[nodiscard]] Target taking(std::string_view key) const;

    /// Returns a copy of this target in which `more` overrides the settings.
    [[nodiscard]] Target with(const std::vector<Setting>& more) const;
};

/// `text` is "scene", "scene:preset", or the path of a preset or a data file.
[[nodiscard]] Target resolve_target(const std::string& text);

/// Returns the file extensions of presets, and of the data files that some scene opens.
[[nodiscard]] std::vector<std::string> openable_extensions();

/// Returns `target` with its counts lowered, and its costly effects off, so that a software driver
/// can show it interactively.
[[nodiscard]] Target capped_for_software(const Target& target);

/// Returns `target` with each count halved that is at its default in `params`, the running scene's.
[[nodiscard]] Target with_default_counts_halved(const Target& target, const Params& params);

/// Undoes every with_default_counts_halved().
[[nodiscard]] Target with_default_counts_restored(Target target);

/// Returns a command for a POSIX shell that opens the scene with the target's settings.
[[nodiscard]] std::string command_line_for(const Target& target);

/// Lets the next save replace `path` if that is the preset that the target was read from.
void allow_saving_over_preset(const Target& target, const io::Path& path);

/// Saves every parameter's value, so that the file doesn't depend on today's defaults.
/// A count that still has the value that it was lowered to is saved with its original value.
void save_preset(const io::Path& path, const Target& target, const Params& params);

}  // namespace myriad::host
