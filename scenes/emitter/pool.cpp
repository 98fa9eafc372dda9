#include "pool.hpp"

#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <cstddef>

namespace myriad::emitter {

using gpu::read;
using gpu::write;

Pool::Pool(host::Host& host)
    : host_{host}, states_{host.buffer<State>("States", 0,
                                              {{"pos", gpu::float3, offsetof(State, position)},
                                               {"age", gpu::float1, offsetof(State, age)},
                                               {"vel", gpu::float3, offsetof(State, velocity)},
                                               {"tag", gpu::uint1, offsetof(State, tag)}})},
      alive_{host.buffer<std::uint32_t>("Alive", 0, {{"alive", gpu::uint1}})},
      next_alive_{host.buffer<std::uint32_t>("Alive", 0, {{"alive", gpu::uint1}})},
      dead_{host.buffer<std::uint32_t>("Dead", 0, {{"dead", gpu::uint1}})},
      events_{host.buffer<State>("Events", 0)},
      ledgers_{host.table<Ledger>("Ledgers", {},
                                  {{"slots", gpu::uint1, offsetof(Ledger, slots)},
                                   {"alive", gpu::uint1, offsetof(Ledger, alive)},
                                   {"dead", gpu::uint1, offsetof(Ledger, dead)}})},
      births_{host.table<gpu::DispatchCommand>("Births", {})},
      counts_{host.table<gpu::DispatchCommand>("Counts", {})}, census_{host.device(), "Census"},
      totals_{host.table<std::uint32_t>("Totals", {})}, compaction_{host.device()} {}

void Pool::set_capacity(std::uint32_t capacity) {
    const std::size_t old_capacity = states_.size();
    if (capacity == old_capacity) {
        return;
    }
    if (capacity > old_capacity) {
        host_.require_room(capacity, 0, sizeof(State) + (3 * sizeof(std::uint32_t)));
    }
    const std::size_t page_items = gpu::page_items(host_.device().limits());
    const auto pages = divide_rounding_up<std::size_t>(capacity, page_items);
    for (gpu::Array* const list : {&alive_, &next_alive_, &dead_}) {
        list->resize(capacity);
    }
    states_.resize(capacity);
    ledgers_.resize(pages);
    births_.resize(pages);
    counts_.resize(pages);
    totals_.resize(pages);
    relist(old_capacity);
}

/// Rebuilds the alive and dead lists from the particles, in slot order, by stream compaction.
void Pool::relist(std::size_t old_capacity) {
    const std::size_t capacity = states_.size();
    gpu::Array& flags = next_alive_;
    host_.dispatch(host_.kernel("scenes/emitter/shaders/mark.comp"), capacity,
                   {write(states_), write("Flags", flags)}, {{"old_capacity", old_capacity}});
    compaction_.run(flags, alive_, totals_);
    host_.dispatch(
        host_.kernel("scenes/emitter/shaders/relist.comp"), capacity,
        {read(alive_), read(totals_), write(dead_), write(ledgers_)},
        {{"page_items", gpu::page_items(host_.device().limits())}, {"capacity", capacity}});
    plan_births({});
}

void Pool::step(const host::TimedWork& work, const StepPlan& plan) {
    // Deaths shuffle the lists, and the scattered reads that follow are several times slower.
    constexpr std::uint32_t steps_between_tidying = 16;
    if (++steps_ % steps_between_tidying == 0) {
        const auto pass = work.pass("tidy lists");
        relist(states_.size());
    }
    if (plan.leaves_events) {
        events_.resize(states_.size());
    }
    {
        const auto pass = work.pass("simulate");
        for_each_page("scenes/emitter/shaders/simulate.comp", counts_, plan);
    }
    std::swap(alive_, next_alive_);
    const auto pass = work.pass("birth");
    plan_births(plan);
    for_each_page("scenes/emitter/shaders/birth.comp", births_, plan);
}

void Pool::plan_births(const StepPlan& plan) {
    host_.dispatch(host_.kernel("scenes/emitter/shaders/plan.comp"), 1,
                   {write(ledgers_), write(births_), write(counts_), write(census_.array())},
                   {{"pages", ledgers_.size()},
                    {"rounding", Random{plan.seed, 0}.unit()},
                    {"wanted", plan.births},
                    {"children_each", plan.children_each}});
}

void Pool::for_each_page(const char* file, const gpu::Array& commands, const StepPlan& plan) {
    std::vector<std::string> defines;
    if (plan.leaves_events) {
        defines.emplace_back("EVENTS");
    }
    if (plan.bounces_off_depth) {
        defines.emplace_back("DEPTH_BOUNCE");
    }
    if (plan.bounces_off_solids) {
        defines.emplace_back("SOLID_BOUNCE");
    }
    const gpu::Program& kernel = host_.kernel(file, defines);
    kernel.set(host_.with_parameters(kernel, plan.uniforms));
    const std::vector<gpu::Binding> bindings =
        joined(plan.bindings, {write(states_), write(ledgers_), write(alive_),
                               write("NextAlive", next_alive_), write(dead_), write(events_)});
    for (std::uint32_t page = 0; page < commands.size(); ++page) {
        gpu::dispatch_indirect(host_.device(), kernel, commands, page, bindings,
                               {{"page", page},
                                {"step_seed", hash(plan.seed + page)},
                                {"children_each", plan.children_each}},
                               page);
    }
}

render::ParticleSet Pool::particles() const {
    return {.source = "scenes/emitter/shaders/particle.glsl",
            .bindings = {read(states_), read(alive_)},
            .slots = states_.size(),
            .counts = &counts_};
}

}  // namespace myriad::emitter
