#include "render/instancing/instance_batches.hpp"

#include "core/parallel.hpp"

#include <algorithm>
#include <map>

namespace myriad::render {
namespace {

BatchKey key_of(const ecs::ChunkView& chunk) {
    return {.renderer = *chunk.shared<MeshRenderer>(),
            .position = chunk.has<Position>(),
            .rotation = chunk.has<Rotation>(),
            .scale = chunk.has<Scale>(),
            .mirrored = (chunk.has<Scale>() || chunk.has<Matrix>()) && chunk.has<Mirrored>(),
            .matrix = chunk.has<Matrix>(),
            .tint = chunk.has<Tint>()};
}

bool is_mirror(const Scale& scale) {
    return ((scale.value.x < 0) != (scale.value.y < 0)) != (scale.value.z < 0);
}

bool is_mirror(const Matrix& matrix) {
    return glm::determinant(glm::dmat3{mat3{matrix.value}}) < 0;
}

template <class Component>
std::vector<ecs::Entity> wrongly_tagged(const ecs::ChunkView& chunk) {
    const bool tagged = chunk.has<Mirrored>();
    const std::span<const Component> column = chunk.column<const Component>();
    std::vector<ecs::Entity> wrong;
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (is_mirror(column[row]) != tagged) {
            wrong.push_back(chunk.entities()[row]);
        }
    }
    return wrong;
}

}  // namespace

void InstanceBatches::tag_mirrored(ecs::World& world) const {
    Chunks changed = world.chunks(ecs::all<MeshRenderer>().any<Scale, Matrix>());
    std::erase_if(changed, [&](const ecs::ChunkView& chunk) {
        return !chunk.changed_since<Scale>(seen_) && !chunk.changed_since<Matrix>(seen_);
    });

    // Found in parallel, but retagged in a fixed order, so that rows end up the same in every run.
    std::vector<std::vector<ecs::Entity>> wrong(changed.size());
    parallel_for(changed.size(), 32, [&](std::size_t i) {
        wrong[i] = changed[i].has<Matrix>() ? wrongly_tagged<Matrix>(changed[i])
                                            : wrongly_tagged<Scale>(changed[i]);
    });
    for (const std::vector<ecs::Entity>& entities : wrong) {
        for (const ecs::Entity entity : entities) {
            if (world.has<Mirrored>(entity)) {
                world.remove<Mirrored>(entity);
            } else {
                world.add<Mirrored>(entity);
            }
        }
    }
}

std::vector<InstanceBatches::Chunks> InstanceBatches::gather(ecs::World& world) {
    std::map<BatchKey, std::size_t> index_of;
    for (const InstanceBatch& batch : batches_) {
        index_of.emplace(batch.key(), index_of.size());
    }
    std::vector<Chunks> gathered(batches_.size());
    const ecs::Table* table = nullptr;
    std::size_t current = 0;
    for (const ecs::ChunkView& chunk :
         world.chunks(ecs::all<MeshRenderer>().any<Position, Rotation, Scale, Matrix>())) {
        if (&chunk.table() == table) {  // a table's chunks come together, and have the same key
            gathered[current].push_back(chunk);
            continue;
        }
        const BatchKey key = key_of(chunk);
        if (key.renderer.mesh == nullptr ||
            (key.renderer.material == nullptr && key.renderer.materials == nullptr)) {
            continue;  // the default renderer draws nothing
        }
        const auto [entry, is_new] = index_of.try_emplace(key, batches_.size());
        if (is_new) {
            batches_.emplace_back(device_, key, builder_, function_);
            gathered.emplace_back();
        }
        table = &chunk.table();
        current = entry->second;
        gathered[current].push_back(chunk);
    }
    std::erase_if(batches_, [&](const InstanceBatch& batch) {
        return gathered[index_of.at(batch.key())].empty();
    });
    std::erase_if(gathered, [](const Chunks& chunks) { return chunks.empty(); });
    return gathered;
}

void InstanceBatches::upload(ecs::World& world, gpu::Profiler& profiler) {
    std::vector<Chunks> gathered;
    {
        const auto pass = profiler.pass("gather");
        tag_mirrored(world);
        gathered = gather(world);
    }
    const auto pass = profiler.pass("upload");
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        batches_[i].upload(gathered[i], seen_);
    }
    seen_ = world.checkpoint();
}

void InstanceBatches::update(ecs::World& world, gpu::Profiler& profiler, bool rebuild_all) {
    if (world.touched_since(seen_)) {
        upload(world, profiler);
    }
    if (rebuild_all && builder_ == MatrixBuilder::cpu) {
        const std::vector<Chunks> gathered = gather(world);
        const auto pass = profiler.pass("matrices");
        for (std::size_t i = 0; i < batches_.size(); ++i) {
            batches_[i].upload(gathered[i], 0);  // everything has changed since version 0
        }
    } else if (rebuild_all) {
        std::ranges::for_each(batches_, &InstanceBatch::mark_all_stale);
    }
    if (std::ranges::any_of(batches_, &InstanceBatch::has_stale_matrices)) {
        const auto pass = profiler.pass("matrices");
        std::ranges::for_each(batches_, &InstanceBatch::build_matrices);
    }
}

}  // namespace myriad::render
