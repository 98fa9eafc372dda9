// A table under [params] of a scene.toml.
#pragma once

#include "custom/section.hpp"

#include <string>

namespace myriad::custom {

/// Files are relative to `folder`.
[[nodiscard]] ParamSpec read_param(const Section& params, const std::string& name,
                                   const io::Path& folder);

/// Of the parameters that take a file, images are those without built-in names.
[[nodiscard]] inline bool is_image(const ParamSpec& spec) {
    return spec.type == ParamType::source && spec.choices.empty();
}

/// The macro that holds a choice's position: SHAPE_TWO_RINGS for "two-rings" of `shape`.
[[nodiscard]] std::string macro_of(const ParamSpec& spec, const std::string& choice);

}  // namespace myriad::custom
