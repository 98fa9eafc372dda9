// Scenes that a scene.toml defines.
#pragma once

#include "core/edited_files.hpp"
#include "host/scene/registry.hpp"

namespace myriad::custom {

/// Reads the scene.toml at once. The scene is named after the folder that holds the file.
[[nodiscard]] host::SceneInfo load_scene(const io::Path& file, const EditedFiles& edits = {});

/// Registers each folder of Myriad's scenes/ that has a scene.toml. Calling it again replaces them.
void register_built_in_scenes(const EditedFiles& edits = {});

}  // namespace myriad::custom
