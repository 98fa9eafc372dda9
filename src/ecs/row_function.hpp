// Reads what a function wants from its parameter list, and runs it over the rows of a chunk.
// `T&` writes a component, `const T&` or `T` reads one, and `Entity` is the row's handle.
#pragma once

#include "ecs/chunk_view.hpp"
#include "ecs/query.hpp"

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace myriad::ecs::detail {

template <class T>
concept IsEntity = std::same_as<std::remove_cvref_t<T>, Entity>;

/// Gives the same value for every row.
template <class T>
struct Repeated {
    const T* value;

    const T& operator[](std::size_t /*row*/) const { return *value; }
};

/// Something that yields the parameter when indexed with a row.
template <class Parameter>
auto cursor(const ChunkView& chunk) {
    using T = std::remove_cvref_t<Parameter>;
    static_assert(!Tag<T>, "a tag holds nothing; ask for it in the query");
    if constexpr (IsEntity<T>) {
        return chunk.entities().data();
    } else if constexpr (Shared<T>) {
        return Repeated<T>{chunk.shared<T>()};
    } else if constexpr (std::same_as<Parameter, T&>) {
        return chunk.column<T>().data();
    } else {
        return chunk.column<const T>().data();
    }
}

template <class Parameter>
Query also_needing(const Query& query) {
    if constexpr (IsEntity<Parameter>) {
        return query;
    } else {
        return query.all<Parameter>();
    }
}

template <class Function>
struct RowFunction : RowFunction<decltype(&Function::operator())> {};

template <class Lambda, class... Parameters>
struct RowFunction<void (Lambda::*)(Parameters...) const> {
    static Query narrow(Query query) {
        ((query = also_needing<Parameters>(query)), ...);
        return query;
    }

    static void run(const ChunkView& chunk, const Lambda& function) {
        loop(chunk.size(), function, cursor<Parameters>(chunk)...);
    }

private:
    /// A plain counted loop over pointers, which the compiler vectorises as it would for arrays.
    static void loop(std::size_t rows, const Lambda& function, auto... cursors) {
        for (std::size_t row = 0; row < rows; ++row) {
            function(cursors[row]...);
        }
    }
};

}  // namespace myriad::ecs::detail
