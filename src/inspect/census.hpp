// How an ECS world is laid out, and what has changed in it.
#pragma once

#include "ecs/world.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace myriad::inspect {

struct ArchetypeCensus {
    struct Column {
        std::string name;
        std::size_t bytes = 0;           // of one entity
        std::size_t changed_chunks = 0;  // in which it was open for writing
    };

    struct Chunk {
        ecs::ChunkId id = 0;
        std::size_t size = 0;
        bool changed = false;
    };

    std::vector<Column> columns;
    std::vector<std::string> others;  // tags and shared components, which have no column
    std::size_t capacity = 0;         // of a chunk
    std::size_t entities = 0;
    std::vector<Chunk> chunks;

    /// "Position, Scale, MeshRenderer"
    [[nodiscard]] std::string name() const;
};

/// The archetypes that have entities, oldest first. Changes are those since World::checkpoint gave
/// `seen`.
[[nodiscard]] std::vector<ArchetypeCensus> take_census(ecs::World& world, ecs::Version seen);

struct ComponentText {
    std::string name;
    std::string value;
};

/// Of an entity that is alive, by name.
[[nodiscard]] std::vector<ComponentText> components_of(const ecs::World& world, ecs::Entity entity);

}  // namespace myriad::inspect
