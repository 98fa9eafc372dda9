// Entities, and the index that says where each one's components are. The index is a slot map: an
// array of slots, each with a generation counter, and a free list that links the unused slots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace myriad::ecs {

/// A generational handle to an entity. Its index is reused after the entity is destroyed, but with
/// a higher version (the generation counter), which tells a stale handle from a live one. Entity{}
/// is never alive.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t version = 0;

    auto operator<=>(const Entity&) const = default;
};
static_assert(sizeof(Entity) == 8);

using ChunkId = std::uint32_t;

struct Location {
    ChunkId chunk = 0;
    std::uint32_t row = 0;
};

class EntityIndex {
public:
    /// A location is packed into 32 bits, so that a lookup touches 8 bytes of the index.
    static constexpr std::uint32_t row_bits = 11;
    static constexpr std::uint32_t max_rows = 1U << row_bits;
    static constexpr std::uint32_t max_chunks = 1U << (32 - row_bits);

    /// Fills `entities` with new handles for consecutive rows, starting at `first`.
    void create(std::span<Entity> entities, Location first);
    void destroy(Entity entity);

    /// Makes sure that `more` entities can be created without reallocating.
    void reserve(std::size_t more);

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < records_.size() && records_[entity.index].version == entity.version;
    }

    [[nodiscard]] Location location(Entity entity) const {
        const std::uint32_t packed = records_[entity.index].location;
        return {packed >> row_bits, packed % max_rows};
    }

    /// Starts to load what alive() and location() will read.
    void prefetch(Entity entity) const {
        if (entity.index < records_.size()) {
            __builtin_prefetch(&records_[entity.index]);
        }
    }

    void move(Entity entity, Location to) { records_[entity.index].location = pack(to); }

    [[nodiscard]] std::size_t size() const { return records_.size() - free_count_; }
    [[nodiscard]] std::size_t bytes() const { return records_.capacity() * sizeof(Record); }

private:
    struct Record {
        std::uint32_t version = 0;   // rises at destruction, and again at reuse
        std::uint32_t location = 0;  // in a free slot, the index of the next free slot
    };

    static std::uint32_t pack(Location at) { return (at.chunk << row_bits) | at.row; }

    std::vector<Record> records_;
    std::uint32_t first_free_ = 0;
    std::size_t free_count_ = 0;
};

}  // namespace myriad::ecs
