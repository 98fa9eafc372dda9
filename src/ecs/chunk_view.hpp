#pragma once

#include "ecs/chunk.hpp"

#include <cstddef>
#include <span>
#include <type_traits>

namespace myriad::ecs {

/// One chunk as a system sees it. Valid until entities are next created, changed or destroyed.
class ChunkView {
public:
    ChunkView(Chunk& chunk, Version now) : chunk_{&chunk}, now_{now} {}

    [[nodiscard]] ChunkId id() const { return chunk_->id; }
    [[nodiscard]] std::size_t size() const { return chunk_->size; }
    [[nodiscard]] const Archetype& archetype() const { return *chunk_->archetype; }
    [[nodiscard]] const Table& table() const { return *chunk_->table; }
    [[nodiscard]] std::span<const Entity> entities() const { return chunk_->entities(); }

    template <class T>
    [[nodiscard]] bool has() const {
        return archetype().has(type_id<T>);
    }

    /// The chunk's array of T, or an empty span if it has none. Unless T is const, the column
    /// counts as changed.
    template <class T>
    [[nodiscard]] std::span<T> column() const {
        const Column* const found = archetype().column(type_id<T>);
        if (found == nullptr) {
            return {};
        }
        if constexpr (!std::is_const_v<T>) {
            chunk_->version(*found) = now_;
        }
        return {chunk_->data<T>(*found), size()};
    }

    /// The chunk's value of the shared component T, or null if it has none. Equal values have the
    /// same address.
    template <Shared T>
    [[nodiscard]] const T* shared() const {
        return static_cast<const T*>(chunk_->shared_value(type_id<T>));
    }

    /// Whether T's column was written, or rows were added or removed, since World::checkpoint()
    /// returned `seen`.
    template <class T>
    [[nodiscard]] bool changed_since(Version seen) const {
        const Column* const found = archetype().column(type_id<T>);
        return found != nullptr && changed_since(*found, seen);
    }

    /// The same test for a column that is given at run time, as one of archetype()'s columns.
    [[nodiscard]] bool changed_since(const Column& column, Version seen) const {
        return chunk_->version(column) > seen;
    }

private:
    Chunk* chunk_;
    Version now_;
};

}  // namespace myriad::ecs
