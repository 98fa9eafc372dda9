#include "inspect/census.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace myriad::inspect {
namespace {

ArchetypeCensus empty_census(const ecs::Archetype& archetype) {
    ArchetypeCensus census{.capacity = archetype.capacity};
    for (const ecs::Column& column : archetype.columns) {
        census.columns.push_back({std::string{column.type->name}, column.type->size});
    }
    for (const ecs::TypeId type : archetype.types) {
        if (type->storage != ecs::Storage::column) {
            census.others.emplace_back(type->name);
        }
    }
    return census;
}

void count_chunk(const ecs::ChunkView& chunk, ecs::Version seen, ArchetypeCensus& census) {
    bool changed = false;
    for (std::size_t i = 0; i < census.columns.size(); ++i) {
        if (chunk.changed_since(chunk.archetype().columns[i], seen)) {
            ++census.columns[i].changed_chunks;
            changed = true;
        }
    }
    census.entities += chunk.size();
    census.chunks.push_back({chunk.id(), chunk.size(), changed});
}

std::string value_text(const ecs::Component& component) {
    if (component.type->storage == ecs::Storage::tag) {
        return "a tag";
    }
    if (component.type->text == nullptr || component.value == nullptr) {
        return counted(component.type->size, "byte");
    }
    return component.type->text(component.value);
}

}  // namespace

std::string ArchetypeCensus::name() const {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &Column::name);
    std::ranges::sort(names);
    names.insert(names.end(), others.begin(), others.end());
    return join(names, ", ");
}

std::vector<ArchetypeCensus> take_census(ecs::World& world, ecs::Version seen) {
    std::vector<ArchetypeCensus> all;
    const ecs::Archetype* last = nullptr;
    for (const ecs::ChunkView& chunk : world.chunks({})) {
        if (std::exchange(last, &chunk.archetype()) != &chunk.archetype()) {
            all.push_back(empty_census(chunk.archetype()));
        }
        count_chunk(chunk, seen, all.back());
    }
    return all;
}

std::vector<ComponentText> components_of(const ecs::World& world, ecs::Entity entity) {
    std::vector<ComponentText> texts;
    for (const ecs::Component& component : world.store().components(entity)) {
        texts.push_back({std::string{component.type->name}, value_text(component)});
    }
    std::ranges::sort(texts, {}, &ComponentText::name);
    return texts;
}

}  // namespace myriad::inspect
