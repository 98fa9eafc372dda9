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

/// A reading of the world's change counter, which World::checkpoint() advances. Each column of a
/// chunk records the version at which it was last written, so systems can skip unchanged chunks.
using Version = std::uint64_t;

struct Chunk {
    std::byte* memory = nullptr;
    const Archetype* archetype = nullptr;
    Table* table = nullptr;
    ChunkId id = 0;
    std::uint32_t size = 0;
    std::vector<Version> written;  // for each column, when write access was last given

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

    /// The chunk's value of a shared component, or null if the archetype lacks `type`.
    [[nodiscard]] const void* shared_value(TypeId type) const;
};

class ChunkPool {
public:
    /// Returns an empty chunk for `table`. The call may invalidate references to other chunks.
    Chunk& acquire(Table& table);
    void release(ChunkId id);

    /// Makes sure that `count` chunks can be acquired without allocating.
    void reserve(std::size_t count);

    [[nodiscard]] Chunk& operator[](ChunkId id) { return chunks_[id]; }
    [[nodiscard]] const Chunk& operator[](ChunkId id) const { return chunks_[id]; }

    /// Where each chunk has its column of `type`, by chunk id, or null if it has none. The span is
    /// empty if no chunk ever had one. With this, random access reaches a component without a look
    /// at its chunk.
    [[nodiscard]] std::span<std::byte* const> columns(TypeId type) const {
        for (const ColumnsOfType& candidate : columns_) {
            if (candidate.type == type) {
                return candidate.by_chunk;
            }
        }
        return {};
    }

    /// One more than the largest chunk id, which is the size for an array indexed by id.
    [[nodiscard]] std::size_t ids() const { return chunks_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// Chunks are allocated side by side in slabs of one huge page, so that iterating over them
    /// reads memory sequentially.
    static constexpr std::size_t slab_chunks = platform::large_page_bytes / chunk_bytes;
    struct alignas(platform::large_page_bytes) Slab {
        std::array<std::byte, slab_chunks * chunk_bytes> bytes;
    };

    struct ColumnsOfType {
        TypeId type;
        std::vector<std::byte*> by_chunk;
    };

    void list_columns(const Chunk& chunk);

    std::vector<ColumnsOfType> columns_;
    std::vector<std::unique_ptr<Slab>> slabs_;
    std::vector<Chunk> chunks_;
    std::vector<ChunkId> released_;
};

}  // namespace myriad::ecs
