// One renderer for all particles, with five ways to draw them. docs/particles.md compares them.
#pragma once

#include "compute/radix_sort.hpp"
#include "gpu/commands/dispatch.hpp"
#include "gpu/profiling/profiler.hpp"
#include "render/frame/recording.hpp"
#include "render/particles/particle_splatter.hpp"

#include <optional>
#include <tuple>

namespace myriad::render {

class Canvas;

class ParticleRenderer {
public:
    explicit ParticleRenderer(gpu::Device& device);

    /// Sorts the particles if the style asks for that, and returns the passes that draw them. A
    /// scene calls Frame::draw() instead, once a frame.
    [[nodiscard]] std::vector<Pass> passes(gpu::Profiler& profiler, ParticleSet set,
                                           ParticleStyle style);

    /// Makes a local light of each particle. Its brightness is its colour times its area.
    [[nodiscard]] LightSource as_lights(const ParticleSet& set, const Glow& glow);

    /// For scenes of earlier releases. src/compat defines it.
    [[nodiscard]] std::function<void(Canvas&)> draw(gpu::Profiler& profiler, ParticleSet set,
                                                    ParticleStyle style);

private:
    /// Some of a set's pages.
    struct Pages {
        std::size_t first = 0;
        std::size_t count = 0;

        bool operator==(const Pages&) const = default;
    };

    [[nodiscard]] const gpu::Array& all_of(std::size_t slots);
    void sort(gpu::Profiler& profiler, const ParticleSet& set, compute::Exchange exchange);
    void draw_all(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style);
    void write_commands(const ParticleSet& set, const ParticleStyle& style, Pages drawn);
    void gather(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style,
                std::size_t batch);
    void rasterise(const PassContext& pass, const ParticleSet& set, const ParticleStyle& style,
                   const gpu::Array& commands) const;
    [[nodiscard]] ParticleSet listed() const;

    gpu::Device* device_;
    std::size_t page_items_;
    gpu::ArrayOf<std::uint32_t> quad_indices_;
    gpu::ArrayOf<gpu::DispatchCommand> fixed_counts_;  // the counts of a set that brings none
    std::optional<std::size_t> fixed_slots_;
    gpu::ArrayOf<gpu::DispatchCommand> batches_;  // the counts, in the order of drawing
    gpu::ArrayOf<gpu::DrawCommand> commands_;
    gpu::ArrayOf<gpu::DrawCommand> tallied_;  // what the statistics count
    std::optional<std::tuple<ParticleMethod, ParticleBlend, Pages>> commands_for_;
    gpu::ArrayOf<mat3x4> list_;  // each element is the Particle of shaders/lib/particle.glsl
    gpu::ArrayOf<std::uint32_t> keys_;
    gpu::ArrayOf<std::uint32_t> order_;
    std::optional<compute::RadixSort> sort_;
    compute::Exchange sort_exchange_ = compute::Exchange::fastest;
    ParticleSplatter splatter_;
};

}  // namespace myriad::render
