#pragma once

#include "custom/definition.hpp"
#include "host/scene/culling_params.hpp"
#include "host/scene/particle_params.hpp"
#include "host/scene/scene_params.hpp"

#include <optional>

namespace myriad::custom {

/// The parameters that a scene.toml declares, and those that its culling and its particles bring.
struct TomlParams : host::SceneParams {
    explicit TomlParams(const Definition& definition) : SceneParams{definition.camera} {
        for (const ParamSpec& spec : definition.params) {
            declare(spec);
        }
        if (definition.has_culling) {
            culling.emplace(this);
        }
        if (definition.has_particles) {
            particles.emplace(this, render::ParticleMethod::compute);
        }
        for (const Setting& setting : definition.defaults) {
            set_default(setting.key, setting.value);
        }
    }

    std::optional<host::CullingParams> culling;
    std::optional<host::ParticleParams> particles;
};

}  // namespace myriad::custom
