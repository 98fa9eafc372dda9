#include "ecs/chunk.hpp"

#include <algorithm>
#include <stdexcept>

namespace myriad::ecs {

const void* Chunk::shared_value(TypeId type) const {
    const TypeSet& types = archetype->shared_types;
    const auto found = std::ranges::find(types, type);
    return found == types.end()
               ? nullptr
               : table->shared_values[static_cast<std::size_t>(found - types.begin())];
}

Chunk& ChunkPool::acquire(Table& table) {
    if (released_.empty()) {
        reserve(1);
        const std::size_t id = chunks_.size();
        std::byte& memory = slabs_[id / slab_chunks]->bytes.at((id % slab_chunks) * chunk_bytes);
        chunks_.push_back({.memory = &memory, .id = static_cast<ChunkId>(id)});
        released_.push_back(chunks_.back().id);
    }
    Chunk& chunk = chunks_[released_.back()];
    released_.pop_back();
    chunk.archetype = table.archetype;
    chunk.table = &table;
    chunk.written.resize(table.archetype->columns.size());
    list_columns(chunk);
    return chunk;
}

void ChunkPool::list_columns(const Chunk& chunk) {
    for (const Column& column : chunk.archetype->columns) {
        if (columns(column.type).empty()) {
            columns_.push_back({column.type, {}});
        }
    }
    for (auto& [type, by_chunk] : columns_) {
        const Column* const column = chunk.archetype->column(type);
        by_chunk.resize(chunks_.size());
        by_chunk[chunk.id] = column == nullptr ? nullptr : chunk.memory + column->offset;
    }
}

void ChunkPool::release(ChunkId id) {
    released_.push_back(id);
}

void ChunkPool::reserve(std::size_t count) {
    const std::size_t needed = chunks_.size() - released_.size() + count;
    if (needed > EntityIndex::max_chunks) {
        throw std::length_error{"a world holds 32 GiB of chunks at most"};
    }
    while (slabs_.size() * slab_chunks < needed) {
        slabs_.push_back(std::make_unique_for_overwrite<Slab>());
        if (slabs_.size() > 1) {  // a small world should only pay for the pages that it touches
            platform::prefer_large_pages(slabs_.back().get(), sizeof(Slab));
        }
    }
}

std::size_t ChunkPool::bytes() const {
    std::size_t total = (slabs_.size() * sizeof(Slab)) + (chunks_.capacity() * sizeof(Chunk));
    for (const Chunk& chunk : chunks_) {
        total += chunk.written.capacity() * sizeof(Version);
    }
    for (const ColumnsOfType& of_type : columns_) {
        total += of_type.by_chunk.capacity() * sizeof(std::byte*);
    }
    return total;
}

}  // namespace myriad::ecs
