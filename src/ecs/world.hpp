// A world of an entity component system (ECS). An entity is an id, components are the plain data
// attached to it, and systems are functions that run over all entities with certain components.
// Worlds share nothing, so a program may have several.
//
// Creating or destroying an entity, and adding or removing a component, are structural changes.
// They move rows, so they throw std::logic_error during iteration. Record them in a CommandBuffer
// instead.
#pragma once

#include "core/parallel.hpp"
#include "ecs/chunk_view.hpp"
#include "ecs/lookup.hpp"
#include "ecs/query.hpp"
#include "ecs/row_function.hpp"
#include "ecs/store.hpp"

#include <array>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

namespace myriad::ecs {

/// What a structural change can be applied to: one entity, or all that match a query.
template <class T>
concept Selection = std::same_as<T, Entity> || std::same_as<T, Query>;

class World {
public:
    // Creating and destroying

    template <class... Ts>
    Entity create(const Ts&... components) {
        const std::array<Component, sizeof...(Ts)> list{Component::of(components)...};
        return create_many(list, 1).front();
    }

    /// Makes `count` entities with default Ts and the given `others`, then calls
    /// `initialise(i, Ts&...)` on each, in order.
    template <class... Ts, class Initialise, class... Others>
    void spawn(std::size_t count, const Initialise& initialise, const Others&... others) {
        const std::array list{Component{type_id<Ts>}..., Component::of(others)...};
        begin_change();
        const Lock lock{locks_};
        std::size_t index = 0;
        store_.create(list, count, [&](Rows rows) {
            const ChunkView chunk{store_.chunk(rows.chunk), store_.now()};
            const auto fill = [&](std::size_t first, Ts*... columns) {
                for (std::size_t i = 0; i < rows.count; ++i) {
                    initialise(first + i, columns[i]...);
                }
            };
            fill(index, chunk.column<Ts>().data() + rows.first...);
            index += rows.count;
        });
    }

    /// Makes `count` entities whose set of components is only known at run time.
    std::vector<Entity> create_many(std::span<const Component> components, std::size_t count);

    /// Makes `count` copies of `prototype`, dynamic buffers included.
    std::vector<Entity> instantiate(Entity prototype, std::size_t count);

    void destroy(const Selection auto& which) {
        begin_change(which);
        store_.destroy(which);
    }

    /// Makes sure that `count` more entities with exactly Ts fit without growing the world.
    template <class... Ts>
    void reserve(std::size_t count) {
        begin_change();
        store_.reserve(types<Ts...>(), count);
    }

    // Components

    /// Adds a component, or replaces its value.
    template <class T>
    void add(const Selection auto& which, const T& component = {}) {
        begin_change(which);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
        const T copy = component;  // `component` may be in a row that is about to move
        store_.set(which, Component::of(copy));
    }

    template <class T>
    void remove(const Selection auto& which) {
        begin_change(which);
        store_.remove(which, type_id<T>);
    }

    [[nodiscard]] bool alive(Entity entity) const { return store_.entities().alive(entity); }

    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return alive(entity) &&
               store_.chunk(store_.entities().location(entity).chunk).archetype->has(type_id<T>);
    }

    /// Returns null if the entity is stale (destroyed) or lacks T. Unless T is const, its column
    /// counts as changed, so a parallel loop may only look up const components.
    template <class T>
    [[nodiscard]] T* find(Entity entity) {
        if constexpr (std::is_const_v<T> && !Shared<T>) {
            return component_in<T>(store_.columns(type_id<T>), store_.entities(), entity);
        }
        if (!alive(entity)) {
            return nullptr;
        }
        const Location at = store_.entities().location(entity);
        const ChunkView chunk{store_.chunk(at.chunk), store_.now()};
        if constexpr (!std::is_const_v<T>) {
            touched_ = store_.now();
        }
        if constexpr (Shared<T>) {
            static_assert(std::is_const_v<T>, "change a shared component with add()");
            return chunk.shared<T>();
        } else {
            const std::span<T> column = chunk.column<T>();
            return column.data() == nullptr ? nullptr : &column[at.row];
        }
    }

    /// As find(), but throws std::logic_error instead of giving null.
    template <class T>
    [[nodiscard]] T& get(Entity entity) {
        T* const component = find<T>(entity);
        if (component == nullptr) {
            fail_lookup(entity, type_id<T>);
        }
        return *component;
    }

    /// Returns a Lookup, which is the fast way to read T from many entities in any order.
    template <class T>
    [[nodiscard]] Lookup<T> lookup() {
        return {store_, locks_};
    }

    // Iteration

    /// Calls `function` for each matching entity that has what its parameters ask for:
    /// `world.each([](Position& p, const Velocity& v) { ... })`.
    template <class Function>
    void each(const Query& query, const Function& function) {
        using Row = detail::RowFunction<Function>;
        each_chunk(Row::narrow(query), [&](const ChunkView& chunk) { Row::run(chunk, function); });
    }

    template <class Function>
    void each_parallel(const Query& query, const Function& function) {
        using Row = detail::RowFunction<Function>;
        each_chunk_parallel(Row::narrow(query),
                            [&](const ChunkView& chunk) { Row::run(chunk, function); });
    }

    void each(const auto& function) { each(Query{}, function); }
    void each_parallel(const auto& function) { each_parallel(Query{}, function); }

    void each_chunk(const Query& query, const std::invocable<const ChunkView&> auto& function) {
        const Lock lock{locks_};
        for (const ChunkView& chunk : chunks(query)) {
            function(chunk);
        }
    }

    /// Calls `function` for each matching chunk, on all cores. It must not start another iteration.
    void each_chunk_parallel(const Query& query,
                             const std::invocable<const ChunkView&> auto& function) {
        const Lock lock{locks_};
        const std::vector<ChunkView> views = chunks(query);
        parallel_for(views.size(), 2, [&](std::size_t i) { function(views[i]); });
    }

    /// The matching chunks. The order is deterministic: the same sequence of changes gives the same
    /// order.
    [[nodiscard]] std::vector<ChunkView> chunks(const Query& query);

    // Bookkeeping

    /// Returns the current version and starts a new one. Pass the result to
    /// ChunkView::changed_since() later, to find what was written after this call.
    Version checkpoint() { return store_.tick(); }

    /// Returns false only if nothing can have changed since `seen`. That lets a caller skip an
    /// unchanged world without looking at its chunks.
    [[nodiscard]] bool touched_since(Version seen) const { return touched_ > seen; }

    [[nodiscard]] std::size_t size() const { return store_.entities().size(); }
    [[nodiscard]] std::size_t count(const Query& query);

    /// How many different values of T are kept, the default included.
    template <Shared T>
    [[nodiscard]] std::size_t shared_count() {
        return store_.shared_values(type_id<T>).size();
    }

    /// Memory held for chunks and the entity index.
    [[nodiscard]] std::size_t bytes() const { return store_.bytes(); }

    /// The type-erased storage, from which the inspector reads entities' locations and components.
    [[nodiscard]] const Store& store() const { return store_; }

private:
    /// Every structural change starts with begin_change(), which throws if the change isn't
    /// allowed.
    void begin_change();
    void begin_change(Entity entity);
    void begin_change(const Query& /*query*/) { begin_change(); }
    [[noreturn]] void fail_lookup(Entity entity, TypeId type) const;

    Store store_;
    std::atomic<int> locks_ = 0;
    Version touched_ = 0;
};

}  // namespace myriad::ecs
