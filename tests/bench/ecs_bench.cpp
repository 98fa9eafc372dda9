// The ECS against two plain arrays, at a million entities with two 12-byte components. Each round
// times both, one after the other, so that the ratio holds on a busy machine.
#include "core/percentile.hpp"
#include "core/stopwatch.hpp"
#include "ecs/world.hpp"

#include <benchmark/benchmark.h>
#include <glm/vec3.hpp>
#include <malloc.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace myriad::bench {
namespace {

constexpr std::size_t entity_count = 1'000'000;
constexpr float dt = 1.0F / 60;

struct Position {
    glm::vec3 value{0};
};

struct Velocity {
    glm::vec3 value{0};
};

void initialise(std::size_t i, Position& position, Velocity& velocity) {
    position.value = glm::vec3{static_cast<float>(i)};
    velocity.value = {1, 2, 3};
}

struct Arrays {
    Arrays() {
        for (std::size_t i = 0; i < entity_count; ++i) {
            initialise(i, positions[i], velocities[i]);
        }
    }

    std::vector<Position> positions{entity_count};
    std::vector<Velocity> velocities{entity_count};
};

struct Entities {
    Entities() {
        world.spawn<Position, Velocity>(
            entity_count, [](std::size_t i, Position& p, Velocity& v) { initialise(i, p, v); });
    }

    ecs::World world;
};

void race(benchmark::State& state, const auto& with_arrays, const auto& with_ecs) {
    std::vector<double> arrays_ms;
    std::vector<double> ecs_ms;
    const auto time = [](const auto& work) {
        static_cast<void>(work());  // so that each starts with its own data in the cache
        const Stopwatch watch;
        const auto result = work();
        benchmark::DoNotOptimize(result);
        return watch.ms();
    };
    while (state.KeepRunning()) {
        arrays_ms.push_back(time(with_arrays));
        ecs_ms.push_back(time(with_ecs));
    }
    state.counters["arrays_ms"] = median(arrays_ms);
    state.counters["ecs_ms"] = median(ecs_ms);
    state.counters["ratio"] = median(ecs_ms) / median(arrays_ms);
}

void ecs_iteration(benchmark::State& state) {
    Arrays arrays;
    Entities entities;
    race(
        state,
        [&] {
            for (std::size_t i = 0; i < entity_count; ++i) {
                arrays.positions[i].value += arrays.velocities[i].value * dt;
            }
            return arrays.positions.data();
        },
        [&] {
            entities.world.each([](Position& p, const Velocity& v) { p.value += v.value * dt; });
            return &entities;
        });
}

void ecs_creation(benchmark::State& state) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);  // freed memory goes back to the system, so all is fresh
    race(
        state, [] { return std::make_unique<Arrays>(); },
        [] { return std::make_unique<Entities>(); });
    state.counters["bytes_each"] = static_cast<double>(Entities{}.world.bytes()) / entity_count;
}

float sum_over(std::span<const ecs::Entity> order, const auto& position_of) {
    return std::accumulate(order.begin(), order.end(), 0.0F, [&](float total, ecs::Entity e) {
        return total + position_of(e).value.x;
    });
}

/// Races a way to sum the positions of all entities, in a random order.
void race_random_access(benchmark::State& state, const auto& sum_positions) {
    const Arrays arrays;
    Entities entities;
    std::vector<ecs::Entity> order;
    entities.world.each([&](ecs::Entity entity) { order.push_back(entity); });
    std::ranges::shuffle(order, std::mt19937{1});
    race(
        state,
        [&] { return sum_over(order, [&](ecs::Entity e) { return arrays.positions[e.index]; }); },
        [&] { return sum_positions(entities.world, order); });
}

void ecs_random_get(benchmark::State& state) {
    race_random_access(state, [](ecs::World& world, std::span<const ecs::Entity> order) {
        return sum_over(order, [&](ecs::Entity e) { return world.get<const Position>(e); });
    });
}

void ecs_random_lookup(benchmark::State& state) {
    race_random_access(state, [](ecs::World& world, std::span<const ecs::Entity> order) {
        const ecs::Lookup<Position> positions = world.lookup<Position>();
        return sum_over(order, [&](ecs::Entity e) { return *positions[e]; });
    });
}

void ecs_random_lookup_each(benchmark::State& state) {
    race_random_access(state, [](ecs::World& world, std::span<const ecs::Entity> order) {
        float total = 0;
        world.lookup<Position>().each(order, [&](const Position* p) { total += p->value.x; });
        return total;
    });
}

BENCHMARK(ecs_creation)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(ecs_iteration)->Iterations(301)->Unit(benchmark::kMillisecond);
BENCHMARK(ecs_random_get)->Iterations(41)->Unit(benchmark::kMillisecond);
BENCHMARK(ecs_random_lookup_each)->Iterations(41)->Unit(benchmark::kMillisecond);
BENCHMARK(ecs_random_lookup)->Iterations(41)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace myriad::bench
