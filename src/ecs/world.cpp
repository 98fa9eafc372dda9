#include "ecs/world.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace myriad::ecs {
namespace {

[[noreturn]] void fail_stale(Entity entity) {
    throw std::logic_error{
        fmt::format("entity {} (version {}) is not alive", entity.index, entity.version)};
}

}  // namespace

std::vector<Entity> World::create_many(std::span<const Component> components, std::size_t count) {
    begin_change();
    std::vector<Entity> made;
    made.reserve(count);
    store_.create(components, count, [&](Rows rows) {
        const auto entities = store_.chunk(rows.chunk).entities().subspan(rows.first, rows.count);
        made.insert(made.end(), entities.begin(), entities.end());
    });
    return made;
}

std::vector<Entity> World::instantiate(Entity prototype, std::size_t count) {
    begin_change(prototype);
    return create_many(store_.components(prototype), count);
}

std::vector<ChunkView> World::chunks(const Query& query) {
    touched_ = store_.now();
    std::vector<ChunkView> views;
    for (const Archetype* const archetype : store_.matching(query)) {
        for (const auto& [shared_indices, table] : archetype->tables) {
            for (const ChunkId id : table.chunks) {
                views.emplace_back(store_.chunk(id), store_.now());
            }
        }
    }
    return views;
}

std::size_t World::count(const Query& query) {
    std::size_t total = 0;
    for (const Archetype* const archetype : store_.matching(query)) {
        for (const auto& [shared_indices, table] : archetype->tables) {
            total += table.size;
        }
    }
    return total;
}

void World::begin_change() {
    touched_ = store_.now();
    if (locks_ > 0) {
        throw std::logic_error{"entities can't be created, destroyed or given other components "
                               "during iteration; record the change in a CommandBuffer"};
    }
}

void World::begin_change(Entity entity) {
    begin_change();
    if (!alive(entity)) {
        fail_stale(entity);
    }
}

void World::fail_lookup(Entity entity, TypeId type) const {
    if (!alive(entity)) {
        fail_stale(entity);
    }
    throw std::logic_error{fmt::format("entity {} has no {}", entity.index, type->name)};
}

}  // namespace myriad::ecs
