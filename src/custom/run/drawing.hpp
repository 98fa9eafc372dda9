// The [[draws]] of a running scene. Each fills in the descriptor that a scene in C++ would.
#pragma once

#include "custom/run/resources.hpp"
#include "custom/toml_params.hpp"

#include <memory>

namespace myriad::custom {

class Drawing {
public:
    Drawing() = default;
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;
    virtual ~Drawing() = default;

    virtual void record(host::Frame& frame) = 0;
};

[[nodiscard]] std::unique_ptr<Drawing> make_drawing(Resources& resources, const TomlParams& params,
                                                    const DrawDefinition& definition);

}  // namespace myriad::custom
