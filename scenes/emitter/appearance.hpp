// How the particles are drawn: as sprites, of which parents and children can each have their own,
// or as meshes.
#pragma once

#include "myriad/instancing.hpp"
#include "pool.hpp"
#include "settings.hpp"

namespace myriad::emitter {

class Appearance {
public:
    Appearance(host::Host& host, const Settings& settings, const Pool& pool);

    void follow_parameters();
    void draw(host::Frame& frame);

    /// Why the sprites aren't drawn as asked. Empty if they are.
    [[nodiscard]] const std::string& fallback() const { return styler_.fallback(); }

private:
    [[nodiscard]] render::ParticleStyle style(ivec2 picture);

    const Settings& settings_;
    const Pool& pool_;
    gpu::Texture over_life_;
    host::ParticleStyler styler_;
    const gpu::Texture* child_sprite_;
    vec2 first_frames_{0};  // as in shaders/particle.glsl
    render::ParticleRenderer renderer_;
    std::optional<render::InstanceSet> meshes_;
};

}  // namespace myriad::emitter
