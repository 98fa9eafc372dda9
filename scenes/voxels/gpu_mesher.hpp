#pragma once

#include "cell_table.hpp"
#include "chunk_list.hpp"
#include "mesh_buffers.hpp"
#include "myriad/compute.hpp"
#include "myriad/gpu.hpp"

#include <span>

namespace myriad::voxels {

/// Which chunks of a sandbox have changed. shaders/activity.glsl explains the fields.
struct CellChanges {
    const gpu::Array* activities = nullptr;
    int across = 0;
    std::uint32_t since = 0;
};

/// Meshes chunks in compute shaders: it counts faces, prefix-sums the counts into offsets, and
/// writes. The faces of chunks that haven't changed are copied to their new offsets. So faces pack
/// with no allocator, and are never read back.
class GpuMesher {
public:
    struct Totals {
        std::uint32_t faces = 0;
        std::uint32_t triangles = 0;
        std::uint32_t sand = 0;  // sand and water count the cubes of each type
        std::uint32_t water = 0;
    };

    explicit GpuMesher(gpu::Device& device);

    /// Meshes these chunks. It waits for their total, which is one small stall, to size its buffer.
    void mesh(CellTable& table, std::span<const voxel::Key> keys, bool occlusion);

    /// Meshes again those of them that have changed. It doesn't wait, but makes room for twice the
    /// total of a few frames ago.
    void update(CellTable& table, const CellChanges& changes, bool occlusion);

    /// Collects any totals that the GPU has finished, without waiting. Call it once a frame.
    void poll() { totals_.poll(); }

    /// Returns totals that are a few frames old, unless wait_for_totals() was just called.
    [[nodiscard]] const Totals& totals() const { return totals_.latest(); }
    void wait_for_totals() { totals_.fetch(); }

    /// Whether an estimate has turned out too low, so that faces are missing until update().
    [[nodiscard]] bool overflowed() const { return totals().faces > buffers_.faces.size(); }

    /// The wall-clock time of the last mesh().
    [[nodiscard]] double exact_ms() const { return exact_ms_; }

    [[nodiscard]] const MeshBuffers& buffers() const { return buffers_; }

private:
    void count(CellTable& table, const CellChanges& changes);
    void write(CellTable& table, std::size_t known_faces, bool occlusion);

    gpu::Device* device_;
    gpu::Texture prisms_;
    gpu::ArrayOf<std::uint32_t> keys_;
    gpu::ArrayOf<std::array<std::uint32_t, 11>> tallies_;
    gpu::ArrayOf<std::array<std::uint32_t, 8>> bricks_;
    gpu::ArrayOf<std::uint32_t> offsets_;
    ChunkList stale_;
    gpu::LateValue<Totals> totals_;
    compute::PrefixSum prefix_sum_;
    MeshBuffers buffers_;
    gpu::ArrayOf<voxel::Face> earlier_faces_;
    double exact_ms_ = 0;
};

}  // namespace myriad::voxels
