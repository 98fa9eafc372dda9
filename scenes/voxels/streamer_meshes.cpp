// Manages the chunks' faces: their ranges in the shared buffer, and their slots.
#include "myriad/utility.hpp"
#include "streamer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace myriad::voxels {

std::string StreamedChunk::text() const {
    const std::string faces =
        slot ? fmt::format("{} in slot {}", counted(triangles, "triangle"), *slot) : "no slot";
    return fmt::format("chunk {}, {}, {}: {}", key.x, key.y, key.z, faces);
}

void Streamer::mesh(std::span<const voxel::Key> keys) {
    // Meshing in slices notices a world with too many faces before it fills the memory.
    const std::size_t slice = (std::size_t{1} << 22U) / voxel::cells_in_chunk(world_.side());
    while (!keys.empty()) {
        const auto now = keys.first(std::min(slice, keys.size()));
        keys = keys.subspan(now.size());

        const Stopwatch clock;
        std::vector<voxel::ChunkMesh> meshes =
            mesh_chunks(world_.grid(), now, settings_.mesher, settings_.occlusion);
        meshing_ms_ += clock.ms();

        for (std::size_t i = 0; i < now.size(); ++i) {
            const ecs::Entity entity = chunks_.at(now[i]);
            store(entities_.get<StreamedChunk>(entity), std::move(meshes[i]));
            entities_.remove<NeedsMesh>(entity);
            update_.meshed.push_back(now[i]);
        }
    }
}

void Streamer::store(StreamedChunk& chunk, voxel::ChunkMesh mesh) {
    release(chunk);
    if (mesh.faces.empty()) {
        return;
    }
    const std::uint64_t first = ranges_.allocate(mesh.faces.size());
    if (ranges_.end() > max_faces_) {
        ranges_.release(first, mesh.faces.size());
        must_plan_ = true;
        throw MachineError{"mesher={} with radius={} needs more than the {} faces that fit here; "
                           "use a smaller radius or a mesher that culls more",
                           voxel::mesher_names.at(static_cast<std::size_t>(settings_.mesher)),
                           settings_.radius, format_count(max_faces_)};
    }
    // The free list of slots is a stack, so a remeshed chunk gets its own slot back.
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();

    slots_[slot] = {chunk.key.packed(), static_cast<std::uint32_t>(first), mesh.counts};
    chunk.slot = slot;
    chunk.triangles = mesh.triangles;
    triangles_ += mesh.triangles;
    update_.slots.push_back(slot);
    update_.writes.push_back({slots_[slot].first_face, std::move(mesh.faces)});
}

void Streamer::release(StreamedChunk& chunk) {
    if (const std::optional<std::uint32_t> slot = std::exchange(chunk.slot, {})) {
        const SlotRecord record = std::exchange(slots_[*slot], {});
        ranges_.release(record.first_face, std::reduce(record.counts.begin(), record.counts.end()));
        triangles_ -= std::exchange(chunk.triangles, 0);
        free_slots_.push_back(*slot);
        update_.slots.push_back(*slot);
    }
}

void Streamer::drop(voxel::Key key) {
    if (const auto found = chunks_.find(key); found != chunks_.end()) {
        release(entities_.get<StreamedChunk>(found->second));
        entities_.destroy(found->second);
        chunks_.erase(found);
        update_.dropped.push_back(key);
    }
}

}  // namespace myriad::voxels
