// The JSON that commands print and save. docs/formats.md describes it.
#pragma once

#include "host/stage.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace myriad::app {

using Json = nlohmann::ordered_json;

inline constexpr int results_format = 1;

[[nodiscard]] Json json_of(const Value& value);

/// What `--stats` holds, and each run of `bench`.
[[nodiscard]] Json stats_json(host::Stage& stage, ivec2 size, std::size_t frames,
                              const host::Summary& summary);

/// Indented, with a final line break. Bytes that aren't UTF-8, as in some file names, are replaced.
[[nodiscard]] std::string json_text(const Json& json);

}  // namespace myriad::app
