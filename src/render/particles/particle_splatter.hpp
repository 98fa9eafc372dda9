#pragma once

#include "gpu/commands/dispatch.hpp"
#include "render/frame/pass.hpp"
#include "render/particles/particle_style.hpp"

#include <array>

namespace myriad::render {

/// Splats small particles: a compute shader adds them to their pixels with atomics.
/// shaders/render/particles/splat.glsl and light.glsl say how.
class ParticleSplatter {
public:
    explicit ParticleSplatter(gpu::Device& device);

    /// `set` must have its counts. Particles that are too large go into `list` while it has room,
    /// and list_command() then draws them as instances.
    void draw(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style,
              gpu::Array& list);

    /// Puts the splats into the picture. Draw the list first, while "depths" can still be attached.
    void resolve(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style);

    [[nodiscard]] const gpu::Array& list_command() const { return list_command_; }

private:
    void splat(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style,
               gpu::Array& list, std::vector<std::string> defines);
    void plan_runs(const ParticleSet& set, std::size_t span);

    gpu::Device* device_;
    gpu::ArrayOf<std::uint32_t> fine_;    // the sums of light; or the depths of opaque particles
    gpu::ArrayOf<std::uint32_t> coarse_;  // what overflows those; or their colours
    bool zeroed_ = false;
    gpu::ArrayOf<gpu::DispatchCommand> runs_;  // a work group for each run of neighbours
    std::array<std::size_t, 3> runs_planned_for_{};
    gpu::ArrayOf<gpu::DrawCommand> list_command_;
};

}  // namespace myriad::render
