// The type-erased storage under World: it finds tables, and adds, moves and removes their rows.
#pragma once

#include "ecs/archetype.hpp"
#include "ecs/chunk.hpp"
#include "ecs/entity.hpp"
#include "ecs/query.hpp"
#include "ecs/shared_values.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace myriad::ecs {

/// Consecutive rows of one chunk.
struct Rows {
    ChunkId chunk = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

class Store {
public:
    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// Creates `count` entities with these components. Calls `made` once for each chunk's new rows.
    void create(std::span<const Component> components, std::size_t count,
                const std::function<void(Rows)>& made);

    /// Each of these acts on one entity, or on all that match a query.
    void set(Entity entity, Component component);
    void set(const Query& query, Component component);
    void remove(Entity entity, TypeId type);
    void remove(const Query& query, TypeId type);
    void destroy(Entity entity);
    void destroy(const Query& query);

    void reserve(const TypeSet& types, std::size_t count);

    /// An entity's components, as pointers into the storage that are valid until it changes.
    [[nodiscard]] std::vector<Component> components(Entity entity) const;

    /// The archetypes that match a query. The result is cached, so a query is tested against each
    /// archetype only once.
    [[nodiscard]] const std::vector<Archetype*>& matching(const Query& query);

    [[nodiscard]] const EntityIndex& entities() const { return entities_; }
    [[nodiscard]] Chunk& chunk(ChunkId id) { return chunks_[id]; }
    [[nodiscard]] const Chunk& chunk(ChunkId id) const { return chunks_[id]; }
    [[nodiscard]] std::span<std::byte* const> columns(TypeId type) const {
        return chunks_.columns(type);
    }
    [[nodiscard]] std::size_t chunk_ids() const { return chunks_.ids(); }
    [[nodiscard]] SharedValues& shared_values(TypeId type);
    [[nodiscard]] std::size_t bytes() const { return entities_.bytes() + chunks_.bytes(); }

    [[nodiscard]] Version now() const { return now_; }
    Version tick() { return now_++; }

private:
    Archetype& archetype(const TypeSet& types);
    Table& table(std::span<const Component> components);
    Table& table_with(const Table& from, Component component);
    Table& table_without(const Table& from, TypeId type);
    std::vector<Table*> tables(const Query& query);
    void release_shared(const Table& table);
    void drop_if_empty(Table& table);

    [[nodiscard]] Rows row_of(Entity entity) const;
    [[nodiscard]] Rows last_rows(const Table& table, std::size_t at_most) const;

    /// Appends up to `wanted` rows to `table`, all in one chunk, and leaves them unconstructed.
    Rows grow(Table& table, std::size_t wanted);

    /// Removes rows whose components were already destroyed or moved out, by moving the table's
    /// last row into the gap (swap and pop). The gap must be a single row, or the last rows of its
    /// table.
    void close_gap(Rows gap);

    void transfer(Rows from, Rows to, const void* added_value);
    void move(Entity entity, Table& to, const void* added_value);
    void move_all(Table& from, Table& to, const void* added_value);
    void overwrite(Rows rows, const Column& column, const void* value);
    void erase(Rows rows);

    EntityIndex entities_;
    ChunkPool chunks_;
    std::vector<std::unique_ptr<Archetype>> archetypes_;  // oldest first: the order of iteration
    std::map<TypeSet, Archetype*> archetype_by_types_;
    std::map<TypeId, SharedValues> shared_;
    std::map<Query, std::vector<Archetype*>> matches_;
    Version now_ = 1;
};

}  // namespace myriad::ecs
