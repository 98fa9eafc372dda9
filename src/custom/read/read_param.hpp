// Reads a parameter's declaration: one table under [params] of a scene.toml.
#pragma once

#include "custom/read/section.hpp"

#include <string>

namespace myriad::custom {

/// Reads the parameter `name`. A file that its default names is relative to `folder`.
[[nodiscard]] ParamSpec read_param(const Section& params, const std::string& name,
                                   const io::Path& folder);

/// Refuses a name that a parameter or a derived value can't have.
void check_uniform_name(const Section& section, const std::string& name);

/// The three kinds of parameter that take a file.
[[nodiscard]] bool is_mesh(const ParamSpec& spec);
[[nodiscard]] bool is_image(const ParamSpec& spec);
[[nodiscard]] bool is_data(const ParamSpec& spec);

/// Returns the name of the GLSL macro that holds a choice's index: SHAPE_TWO_RINGS for the choice
/// "two-rings" of the parameter `shape`.
[[nodiscard]] std::string macro_of(const ParamSpec& spec, const std::string& choice);

}  // namespace myriad::custom
