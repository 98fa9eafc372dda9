#pragma once

#include "myriad/gpu.hpp"
#include "voxel/chunk.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace myriad::voxels {

/// The GPU's sparse table of cells, read by scenes/voxels/shaders/table.glsl. A hash table maps a
/// chunk's key to its place in a 3D texture, used because an SSBO (storage buffer) may be limited
/// to 128 MiB. A chunk whose cells are all alike is only an entry, and an empty chunk has none.
class CellTable {
public:
    CellTable(gpu::Device& device, int side);

    /// Makes a dense table, for a box of so many chunks each way. The volume is then the box
    /// itself, and kernels may change any of its cells.
    CellTable(gpu::Device& device, int side, int chunks_across);

    [[nodiscard]] int side() const { return side_; }

    void put(voxel::Key key, const voxel::Chunk& chunk);
    void erase(voxel::Key key);

    /// Copies one z layer of a dense table's chunks to the CPU, x first. It stalls for the GPU.
    [[nodiscard]] std::vector<voxel::Chunk> read_back(int layer) const;

    /// What a kernel needs that includes table.glsl.
    [[nodiscard]] std::vector<gpu::Binding> bindings();
    [[nodiscard]] std::vector<gpu::Uniform> uniforms() const;

    [[nodiscard]] gpu::Texture& volume() { return volume_; }

private:
    struct Entry {
        std::optional<ivec3> place;  // in the 3D texture, in units of chunks
        voxel::Cell fill;
    };

    ivec3 take_place();
    void upload_entries();
    [[nodiscard]] std::size_t hash_table_size() const;

    gpu::Device* device_;
    int side_;
    bool is_dense_ = false;
    std::map<voxel::Key, Entry> entries_;
    bool entries_changed_ = true;
    gpu::ArrayOf<uvec2> hash_table_;
    gpu::Texture volume_;
    std::vector<ivec3> free_places_;
};

}  // namespace myriad::voxels
