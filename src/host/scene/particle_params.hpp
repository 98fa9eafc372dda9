// The parameters of the particle renderer, for any scene that uses it.
#pragma once

#include "host/scene/host.hpp"
#include "render/particles/particle_style.hpp"

namespace myriad::host {

struct ParticleParams {
    ParticleParams(Params* owner, render::ParticleMethod method);

    Choice<render::ParticleMethod> draw;
    Param<bool> overdraw;
    Source sprite;
    Param<int> sprite_columns;
    Param<int> sprite_rows;
    Param<float> largest_splat;
    Param<bool> subgroups;
};

/// Loads the image that a parameter such as `sprite` names. A plain "spot" has none.
[[nodiscard]] const gpu::Texture* sprite_texture(Host& host, const Source& sprite);

/// The columns and rows of the built-in flip-books.
inline constexpr ivec2 built_in_sprite_frames{4};

/// Turns those parameters into a style, and tells the user when it falls back.
class ParticleStyler {
public:
    ParticleStyler(Host& host, const ParticleParams& params);

    /// Completes the scene's own choices. Call it in the scene's constructor too, so that a
    /// fallback is noted before the first frame.
    render::ParticleStyle style(render::ParticleStyle own, ivec2 picture);

    /// Why the last style isn't drawn as asked. Empty if it is.
    [[nodiscard]] const std::string& fallback() const { return fallback_; }

private:
    Host& host_;
    const ParticleParams& params_;
    const gpu::Texture* sprite_ = nullptr;
    std::string fallback_;
};

}  // namespace myriad::host
