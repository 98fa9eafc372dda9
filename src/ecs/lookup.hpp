#pragma once

#include "ecs/chunk_view.hpp"
#include "ecs/store.hpp"

#include <atomic>
#include <span>
#include <vector>

namespace myriad::ecs {

/// Forbids structural changes to a world while it lives.
class Lock {
public:
    explicit Lock(std::atomic<int>& locks) : locks_{locks} { ++locks_; }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { --locks_; }

private:
    std::atomic<int>& locks_;
};

/// Reads one component by entity, from any thread. It finds each chunk's column once, up front,
/// which leaves so few instructions a read that the processor overlaps their cache misses.
template <class T>
class Lookup {
public:
    Lookup(const Store& store, std::span<const ChunkView> chunks, std::atomic<int>& locks)
        : lock_{locks}, entities_{store.entities()}, columns_(store.chunk_ids()) {
        for (const ChunkView& chunk : chunks) {
            columns_[chunk.id()] = chunk.column<const T>().data();
        }
    }

    /// Null if the entity is stale or lacks T.
    [[nodiscard]] const T* operator[](Entity entity) const {
        if (!entities_.alive(entity)) {
            return nullptr;
        }
        const Location at = entities_.location(entity);
        const T* const column = columns_[at.chunk];
        return column == nullptr ? nullptr : column + at.row;
    }

private:
    Lock lock_;
    const EntityIndex& entities_;
    std::vector<const T*> columns_;  // by chunk
};

}  // namespace myriad::ecs
