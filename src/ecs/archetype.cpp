#include "ecs/archetype.hpp"

#include "core/math.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace myriad::ecs {
namespace {

static_assert(chunk_bytes / sizeof(Entity) <= EntityIndex::max_rows);

/// Gives each column its offset for `rows` entities, and says whether they fit.
bool lay_out(std::vector<Column>& columns, std::size_t rows) {
    constexpr std::size_t simd_alignment = 16;
    std::size_t end = rows * sizeof(Entity);
    for (Column& column : columns) {
        column.offset = round_up(end, std::max(column.type->alignment, simd_alignment));
        end = column.offset + (rows * column.type->size);
    }
    return end <= chunk_bytes;
}

}  // namespace

Archetype::Archetype(TypeSet all_types) : types{std::move(all_types)} {
    std::size_t row_bytes = sizeof(Entity);
    for (const TypeId type : types) {
        if (type->alignment > chunk_alignment) {
            throw std::length_error{"a component may ask for an alignment of 64 bytes at most"};
        }
        if (type->storage == Storage::shared) {
            shared_types.push_back(type);
        } else if (type->storage == Storage::column) {
            columns.push_back({.type = type});
            row_bytes += type->size;
        }
    }
    capacity = static_cast<std::uint32_t>(chunk_bytes / row_bytes);
    while (!lay_out(columns, capacity)) {
        --capacity;
    }
    if (capacity == 0) {
        throw std::length_error{"an entity's components must fit in a 16 KiB chunk; keep large "
                                "data in a DynamicBuffer"};
    }
}

}  // namespace myriad::ecs
