// The readers of a scene.toml's larger tables. read_definition.cpp calls them in order.
#pragma once

#include "custom/read/scope.hpp"

namespace myriad::custom {

[[nodiscard]] BufferDefinition read_buffer(const Scope& scope, const Section& buffers,
                                           const std::string& name);
[[nodiscard]] ImageDefinition read_image(const Scope& scope, const Section& images,
                                         const std::string& name);
[[nodiscard]] ReadoutDefinition read_readout(const Scope& scope, const Section& section);

/// Reads all the [[kernels]].
[[nodiscard]] std::vector<StepDefinition> read_steps(const Scope& scope, const Section& top);

[[nodiscard]] DrawDefinition read_draw(const Scope& scope, const Section& section);
[[nodiscard]] PassDefinition read_pass(const Scope& scope, const Section& section);

/// Reads a key that names one of a buffer's fields.
[[nodiscard]] const gpu::Field& read_field(const Section& section, std::string_view key,
                                           const BufferDefinition& buffer);

}  // namespace myriad::custom
