#pragma once

#include "custom/toml_params.hpp"
#include "host/scene/scene.hpp"

#include <memory>

namespace myriad::custom {

/// Builds the scene that a scene.toml describes.
[[nodiscard]] std::unique_ptr<host::Scene>
make_toml_scene(host::Host& host, const TomlParams& params,
                std::shared_ptr<const Definition> definition);

}  // namespace myriad::custom
