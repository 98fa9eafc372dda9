// What to hand the particle renderer: where the particles are, and how they should look.
#pragma once

#include "compute/prefix_sum.hpp"
#include "gpu/commands/bindings.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace myriad::render {

/// How a particle becomes pixels.
enum class ParticleMethod : std::uint8_t { instanced, pulled, points, geometry, compute };

/// The names are in the order of ParticleMethod.
[[nodiscard]] std::vector<std::string> particle_method_names();

enum class ParticleBlend : std::uint8_t {
    opaque,
    additive,
    sorted,  // alpha blending, farthest first
};

struct ParticleSet {
    /// A GLSL file that defines load_particle(), as lib/particle.glsl describes. It may
    /// use three storage blocks.
    std::string source;
    std::vector<gpu::Binding> bindings;
    std::vector<gpu::Uniform> uniforms;

    /// Arrays that the source can also read as attributes, where FROM_ATTRIBUTES is 1. Without
    /// them, a method that needs attributes has a kernel write the particles out first.
    std::vector<const gpu::Array*> attributes;

    std::size_t slots = 0;

    /// If only the first slots of each page hold particles: a DispatchCommand for each page, which
    /// covers them in groups of 256.
    const gpu::Array* counts = nullptr;

    /// If above 0, each run of so many particles stays close together, and the source says where
    /// each batch of them is. `compute` then culls whole runs, and sums each in shared memory. It
    /// must be a multiple of 256, up to 8,192, and the set can't have `counts`.
    std::size_t neighbours = 0;

    std::vector<std::string> defines;  // for the source
};

struct ParticleStyle {
    ParticleMethod method = ParticleMethod::instanced;
    ParticleBlend blend = ParticleBlend::additive;

    const gpu::Texture* sprite = nullptr;
    ivec2 sprite_frames{1};  // the columns and rows of a flip-book

    bool stretched = false;  // whether particles have streaks
    float softness = 0;      // they fade out over this distance in front of a surface
    bool overdraw = false;   // shows how many fragments each pixel gets

    bool among_solids = true;  // false if nothing can hide them, which spares `compute` a read
    float largest_splat = 16;  // in pixels; `compute` hands wider particles to the hardware
    compute::Exchange exchange =
        compute::Exchange::fastest;  // how the sort's lanes exchange values

    /// For the particles whose `frame` runs from 2 to 3. It needs a `sprite` too.
    const gpu::Texture* second_sprite = nullptr;
    ivec2 second_sprite_frames{1};

    /// With `sorted`, the source is compiled with LIT, and may use lib/particle_light.glsl.
    bool lit = false;

    /// Overdraw is counted by adding, whatever the blend.
    [[nodiscard]] ParticleBlend used_blend() const {
        return overdraw ? ParticleBlend::additive : blend;
    }

    /// The macros that the particle shaders are compiled with.
    [[nodiscard]] std::vector<std::string> defines() const;
};

/// Why a style's method can't draw it here, in which case `instanced` does. Empty if it can.
[[nodiscard]] std::string particle_fallback(const ParticleStyle& style, const gpu::Limits& limits,
                                            ivec2 picture);

/// Describes the particle shader `file`, compiled to read from the set's source.
[[nodiscard]] gpu::ProgramSource particle_program(const std::string& file, const ParticleSet& set,
                                                  std::vector<std::string> defines);

/// These add the set's inputs, and those that the style's shaders need, to `more`.
[[nodiscard]] std::vector<gpu::Binding> particle_bindings(const ParticleSet& set,
                                                          const ParticleStyle& style,
                                                          std::vector<gpu::Binding> more = {});
[[nodiscard]] std::vector<gpu::Uniform> particle_uniforms(const ParticleSet& set,
                                                          const ParticleStyle& style,
                                                          std::vector<gpu::Uniform> more = {});

}  // namespace myriad::render
