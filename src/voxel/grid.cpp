#include "voxel/grid.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace myriad::voxel {

Grid::Grid(int side) : empty_{side} {
    require_valid_side(side);
}

void Grid::set(ivec3 at, Cell cell) {
    const Key key = key_of(at, side());
    std::vector<Cell> cells = chunk(key).cells();
    cells[cell_index(within_chunk(at, side()), side())] = cell;
    replace(key, cells);
}

void Grid::replace(Key key, Chunk chunk) {
    if (chunk.side() != side()) {
        throw std::logic_error{"a grid's chunks all have the same side"};
    }
    erase(key);
    if (!chunk.empty()) {
        chunk_bytes_ += chunk.bytes();
        chunks_.emplace(key, std::move(chunk));
    }
}

void Grid::erase(Key key) {
    if (const auto found = chunks_.find(key); found != chunks_.end()) {
        chunk_bytes_ -= found->second.bytes();
        chunks_.erase(found);
    }
}

std::vector<Key> Grid::keys() const {
    std::vector<Key> all;
    all.reserve(chunks_.size());
    for (const auto& entry : chunks_) {
        all.push_back(entry.first);
    }
    std::ranges::sort(all);
    return all;
}

std::size_t Grid::bytes() const {
    constexpr std::size_t node = sizeof(void*) + sizeof(decltype(chunks_)::value_type);
    return chunk_bytes_ + (chunks_.size() * node) + (chunks_.bucket_count() * sizeof(void*));
}

}  // namespace myriad::voxel
