// Chunks: the 16 KiB blocks in which components live, and the pool that they come from.
#pragma once

#include "core/platform.hpp"
#include "ecs/archetype.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace myriad::ecs {

/// A reading of the world's clock, which ticks whenever someone asks "what changed since?".
using Version = std::uint64_t;

struct Chunk {
    std::byte* memory = nullptr;
    const Archetype* archetype = nullptr;
    Table* table = nullptr;
    ChunkId id = 0;
    std::uint32_t size = 0;
    std::vector<Version> written;  // when each column was last open for writing

    [[nodiscard]] void* at_byte(std::size_t offset) const { return memory + offset; }

    [[nodiscard]] std::span<Entity> entities() const {
        return {static_cast<Entity*>(at_byte(0)), size};
    }

    [[nodiscard]] void* at(const Column& column, std::size_t row) const {
        return at_byte(column.offset + (row * column.type->size));
    }

    template <class T>
    [[nodiscard]] T* data(const Column& column) const {
        return static_cast<T*>(at_byte(column.offset));
    }

    [[nodiscard]] Version& version(const Column& column) {
        return written[static_cast<std::size_t>(&column - archetype->columns.data())];
    }

    /// Null if the archetype lacks `type`.
    [[nodiscard]] const void* shared_value(TypeId type) const;
};

class ChunkPool {
public:
    /// An empty chunk for `table`. References to other chunks may not survive this.
    Chunk& acquire(Table& table);
    void release(ChunkId id);

    /// Makes sure that `count` chunks can be acquired without allocating.
    void reserve(std::size_t count);

    [[nodiscard]] Chunk& operator[](ChunkId id) { return chunks_[id]; }
    [[nodiscard]] const Chunk& operator[](ChunkId id) const { return chunks_[id]; }

    /// Every chunk's id is below this.
    [[nodiscard]] std::size_t ids() const { return chunks_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// Chunks are allocated side by side, so that a walk over them is a walk through memory.
    static constexpr std::size_t slab_chunks = platform::large_page_bytes / chunk_bytes;
    struct alignas(platform::large_page_bytes) Slab {
        std::array<std::byte, slab_chunks * chunk_bytes> bytes;
    };

    std::vector<std::unique_ptr<Slab>> slabs_;
    std::vector<Chunk> chunks_;
    std::vector<ChunkId> released_;
};

}  // namespace myriad::ecs
