// From what a user typed to something to run, scenes of their own included.
#pragma once

#include "core/edited_files.hpp"
#include "host/stage/target.hpp"

#include <string>

namespace myriad::custom {

/// `text` is a scene's folder, its scene.toml, "FOLDER:preset", a preset of such a scene, or
/// anything that host::resolve_target() takes. A built-in scene's name wins over a folder's,
/// unless that scene yields to folders.
[[nodiscard]] host::Target resolve(const std::string& text);

/// The same for what the window and lessons ask for, where a built-in scene's name always means it.
[[nodiscard]] host::Target resolve_address(const std::string& text);

/// Reads a scene's scene.toml again.
[[nodiscard]] host::Target reread(const host::SceneInfo& scene, const EditedFiles& edits);

}  // namespace myriad::custom
