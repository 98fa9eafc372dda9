#pragma once

#include "ecs/chunk_view.hpp"
#include "ecs/store.hpp"

#include <array>
#include <atomic>
#include <span>

namespace myriad::ecs {

/// Forbids structural changes to a world for as long as the Lock exists.
class Lock {
public:
    explicit Lock(std::atomic<int>& locks) : locks_{locks} { ++locks_; }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { --locks_; }

private:
    std::atomic<int>& locks_;
};

/// Returns an entity's T, given where each chunk has its column of them. Returns null if the entity
/// is stale (destroyed) or lacks T.
template <class T>
[[nodiscard]] T* component_in(std::span<std::byte* const> columns, const EntityIndex& entities,
                              Entity entity) {
    if (columns.empty() || !entities.alive(entity)) {
        return nullptr;
    }
    const Location at = entities.location(entity);
    void* const column = columns[at.chunk];
    return column == nullptr ? nullptr : static_cast<T*>(column) + at.row;
}

/// Gives random access to one component type by entity, from any thread. A read takes so few
/// instructions that the processor can overlap the cache misses of several reads.
template <class T>
class Lookup {
public:
    Lookup(const Store& store, std::atomic<int>& locks)
        : lock_{locks}, entities_{store.entities()}, columns_{store.columns(type_id<T>)} {}

    /// Returns null if the entity is stale (destroyed) or lacks T.
    [[nodiscard]] const T* operator[](Entity entity) const {
        return component_in<const T>(columns_, entities_, entity);
    }

    /// Calls `visit` with the result of [] for each entity in turn. A read is two cache misses, the
    /// index's and then the component's, and this starts both well ahead (software prefetching).
    template <class Visit>
    void each(std::span<const Entity> entities, const Visit& visit) const {
        constexpr std::size_t ahead = 32;
        std::array<const T*, ahead> found{};
        for (std::size_t i = 0; i < entities.size() + ahead; ++i) {
            const T*& slot = found[i % ahead];
            if (i >= ahead) {
                visit(slot);
            }
            if (i + ahead < entities.size()) {
                entities_.prefetch(entities[i + ahead]);
            }
            if (i < entities.size()) {
                slot = (*this)[entities[i]];
                __builtin_prefetch(slot);
            }
        }
    }

private:
    Lock lock_;
    const EntityIndex& entities_;
    std::span<std::byte* const> columns_;
};

}  // namespace myriad::ecs
