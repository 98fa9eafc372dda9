#include "cell_table.hpp"

#include "myriad/gpu.hpp"
#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <bit>

namespace myriad::voxels {
namespace {

constexpr std::uint32_t in_use = 1U << 24U;
constexpr std::uint32_t in_volume = 1U << 25U;

gpu::Texture make_volume(gpu::Device& device, ivec3 size) {
    return {device,
            {.name = "The GPU's table of cells",
             .format = gpu::Format::r32ui,
             .size = size,
             .depth = size.z,
             .sampling = gpu::Sampling::exact}};
}

}  // namespace

CellTable::CellTable(gpu::Device& device, int side)
    : device_{&device}, side_{side}, hash_table_{device, "Entries", 0, {}, gpu::Paging::whole},
      volume_{make_volume(device, ivec3{side})}, free_places_{ivec3{0}} {}

CellTable::CellTable(gpu::Device& device, int side, int chunks_across)
    : device_{&device}, side_{side}, is_dense_{true},
      hash_table_{device, "Entries", 0, {}, gpu::Paging::whole},
      volume_{make_volume(device, ivec3{side * chunks_across})} {
    volume_.fill_with_zeros();
}

/// Takes a place for a chunk from the free list. A full volume doubles along its shortest side.
ivec3 CellTable::take_place() {
    if (free_places_.empty()) {
        const ivec3 chunks = ivec3{volume_.size(), volume_.desc().depth} / side_;
        const int axis = chunks.z < chunks.y ? 2 : static_cast<int>(chunks.y < chunks.x);
        ivec3 added{0};
        added[axis] = chunks[axis];
        gpu::Texture larger = make_volume(*device_, (chunks + added) * side_);
        larger.copy_from(volume_);
        volume_ = std::move(larger);
        voxel::for_each_cell({added, chunks + added},
                             [&](ivec3 place) { free_places_.push_back(place); });
    }
    const ivec3 place = free_places_.back();
    free_places_.pop_back();
    return place;
}

void CellTable::put(voxel::Key key, const voxel::Chunk& chunk) {
    erase(key);
    if (is_dense_ || !chunk.uniform()) {
        const ivec3 place = is_dense_ ? ivec3{key.x, key.y, key.z} : take_place();
        if (!chunk.empty()) {  // a dense volume starts empty
            const std::vector<voxel::Cell> cells = chunk.cells();
            volume_.upload_box(place * side_, ivec3{side_}, std::as_bytes(std::span{cells}));
        }
        entries_[key].place = place;
    } else if (!chunk.empty()) {
        entries_[key].fill = *chunk.uniform();
    }
}

void CellTable::erase(voxel::Key key) {
    if (const auto old = entries_.extract(key); old && old.mapped().place) {
        free_places_.push_back(*old.mapped().place);
    }
    entries_changed_ = true;
}

std::vector<voxel::Chunk> CellTable::read_back(int layer) const {
    const glm::u64vec3 size{volume_.size(), side_};
    std::vector<voxel::Cell> all(size.x * size.y * size.z);
    volume_.read_back_box({0, 0, layer * side_}, size, std::as_writable_bytes(std::span{all}));

    const std::size_t across = size.x / size.z;
    std::vector<voxel::Chunk> chunks(across * across, voxel::Chunk{side_});
    parallel_for(chunks.size(), 1, [&](std::size_t i) {
        const ivec3 corner = ivec3{i % across, i / across, 0} * side_;
        std::vector<voxel::Cell> cells;
        cells.reserve(voxel::cells_in_chunk(side_));
        voxel::for_each_cell({corner, corner + ivec3{1, side_, side_}}, [&](glm::u64vec3 row) {
            const voxel::Cell* const first = &all[row.x + (size.x * (row.y + (size.y * row.z)))];
            cells.insert(cells.end(), first, first + side_);
        });
        chunks[i] = {side_, cells};
    });
    return chunks;
}

/// The table is at most half full, so that searches are short.
std::size_t CellTable::hash_table_size() const {
    return std::bit_ceil((2 * entries_.size()) + 1);
}

/// Builds a hash table with linear probing.
void CellTable::upload_entries() {
    std::vector<uvec2> table(hash_table_size(), uvec2{0});
    for (const auto& [key, entry] : entries_) {
        std::size_t at = hash(key.packed()) % table.size();
        while (table[at].x != 0) {
            at = (at + 1) % table.size();
        }
        table[at] = entry.place
                        ? uvec2{key.packed() | in_use | in_volume,
                                voxel::Key::wrapping(*entry.place).packed()}
                        : uvec2{key.packed() | in_use, std::bit_cast<std::uint32_t>(entry.fill)};
    }
    hash_table_.assign(table);
    entries_changed_ = false;
}

std::vector<gpu::Binding> CellTable::bindings() {
    if (entries_changed_) {
        upload_entries();
    }
    return {gpu::read(hash_table_), gpu::read("cells", volume_)};
}

std::vector<gpu::Uniform> CellTable::uniforms() const {
    return {{"entry_mask", hash_table_size() - 1}, {"side", side_}};
}

}  // namespace myriad::voxels
