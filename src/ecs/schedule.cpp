#include "ecs/schedule.hpp"

#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "core/suggest.hpp"

#include <algorithm>

namespace myriad::ecs {

void Schedule::add(System system) {
    const auto place = std::ranges::upper_bound(
        entries_, system.order, {}, [](const Entry& entry) { return entry.system.order; });
    entries_.insert(place, {.system = std::move(system)});
}

void Schedule::enable(std::string_view name, bool enabled) {
    std::vector<std::string> names;
    for (Entry& entry : entries_) {
        if (entry.system.name == name) {
            entry.system.enabled = enabled;
            return;
        }
        names.push_back(entry.system.name);
    }
    throw InputError{"there is no system '{}'; {}", name, suggest(name, names)};
}

void Schedule::run(World& world, double time, float dt) {
    for (Entry& entry : entries_) {
        const System& system = entry.system;
        entry.sleeping = !system.always_on && world.count(system.query) == 0;
        entry.last_ms = 0;
        if (!system.enabled || entry.sleeping) {
            continue;
        }
        const Stopwatch watch;
        CommandBuffer commands;
        system.run({world, system.query, commands, entry.last_run, time, dt});
        entry.last_run = world.checkpoint();
        commands.play_back(world);
        entry.last_ms = watch.ms();
    }
}

}  // namespace myriad::ecs
