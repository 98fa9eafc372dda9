// The particle pool and the three kernels (compute shaders) of a step: simulate, plan and birth.
// Only the GPU knows how many particles there are. The dead slots form a free list.
//
// A kernel sees one page (one buffer) of the slots, so each page is a pool with its own lists.
#pragma once

#include "myriad/compute.hpp"
#include "myriad/gpu.hpp"
#include "myriad/particles.hpp"
#include "myriad/scene.hpp"

#include <cstdint>

namespace myriad::emitter {

/// One particle. scenes/emitter/shaders/state.glsl has the same struct.
struct State {
    vec3 position{0};
    float age = 0;
    vec3 velocity{0};
    std::uint32_t tag = 0;
};

/// One page's counters. scenes/emitter/shaders/ledger.glsl has the same struct, and explains it.
struct Ledger {
    std::uint32_t slots = 0;
    std::uint32_t alive = 0;
    std::uint32_t dead = 0;
    std::array<std::uint32_t, 7> of_this_step{};
};

struct Census {
    std::uint32_t alive = 0;
    std::uint32_t dead = 0;
    std::uint64_t refused = 0;  // births that found no free slot, since the start
};

/// What a step needs from outside the pool.
struct StepPlan {
    std::uint32_t seed = 0;
    std::uint32_t births = 0;  // how many the emitters ask for
    std::uint32_t children_each = 0;
    bool leaves_events = false;  // whether any particle has children or a trail
    bool bounces_off_depth = false;
    bool bounces_off_solids = false;
    std::vector<gpu::Binding> bindings;
    std::vector<gpu::Uniform> uniforms;
};

class Pool {
public:
    explicit Pool(host::Host& host);

    /// Resizes the pool. Particles survive, unless their slots lie beyond the new capacity.
    void set_capacity(std::uint32_t capacity);

    void step(const host::TimedWork& work, const StepPlan& plan);

    /// Returns the particles to draw. The caller adds the bindings and uniforms for their look.
    [[nodiscard]] render::ParticleSet particles() const;

    [[nodiscard]] gpu::LateValue<Census>& census() { return census_; }
    [[nodiscard]] const gpu::LateValue<Census>& census() const { return census_; }

    [[nodiscard]] const gpu::Array& states() const { return states_; }
    [[nodiscard]] const gpu::Array& alive() const { return alive_; }
    [[nodiscard]] const gpu::Array& dead() const { return dead_; }
    [[nodiscard]] const gpu::Array& ledgers() const { return ledgers_; }

private:
    void relist(std::size_t old_capacity);
    void plan_births(const StepPlan& plan);
    void for_each_page(const char* file, const gpu::Array& commands, const StepPlan& plan);

    host::Host& host_;
    gpu::ArrayOf<State> states_;
    gpu::ArrayOf<std::uint32_t> alive_;
    gpu::ArrayOf<std::uint32_t> next_alive_;
    gpu::ArrayOf<std::uint32_t> dead_;
    gpu::ArrayOf<State> events_;  // empty until a particle has children or a trail
    gpu::ArrayOf<Ledger> ledgers_;
    gpu::ArrayOf<gpu::DispatchCommand> births_;
    gpu::ArrayOf<gpu::DispatchCommand> counts_;
    gpu::LateValue<Census> census_;
    gpu::ArrayOf<std::uint32_t> totals_;
    compute::Compaction compaction_;
    std::uint32_t steps_ = 0;
};

}  // namespace myriad::emitter
