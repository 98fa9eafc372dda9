// An archetype is a set of component types, and the layout of the chunks that hold its entities:
//
//     | Entity Entity Entity ... | Position Position ... | Velocity Velocity ... |   16 KiB
#pragma once

#include "ecs/component.hpp"
#include "ecs/entity.hpp"
#include "ecs/shared_values.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace myriad::ecs {

inline constexpr std::size_t chunk_bytes = 16384;
inline constexpr std::size_t chunk_alignment = 64;

struct Archetype;

struct Column {
    TypeId type = nullptr;
    std::size_t offset = 0;  // from the start of a chunk
};

/// The entities of one archetype that also agree in every shared component. All its chunks but
/// the last are full.
struct Table {
    Archetype* archetype = nullptr;
    std::vector<SharedIndex> shared_indices;  // these two follow Archetype::shared_types
    std::vector<const void*> shared_values;
    std::vector<ChunkId> chunks;
    std::size_t size = 0;
};

struct Archetype {
    /// Throws std::length_error if not even one entity fits in a chunk.
    explicit Archetype(TypeSet all_types);

    [[nodiscard]] bool has(TypeId type) const { return contains(types, type); }

    /// Null if `type` has no column here. Archetypes are narrow, so searching beats hashing.
    [[nodiscard]] const Column* column(TypeId type) const {
        for (const Column& candidate : columns) {
            if (candidate.type == type) {
                return &candidate;
            }
        }
        return nullptr;
    }

    TypeSet types;
    TypeSet shared_types;
    std::vector<Column> columns;
    std::uint32_t capacity = 0;  // entities in a full chunk
    std::map<std::vector<SharedIndex>, Table> tables;
};

}  // namespace myriad::ecs
