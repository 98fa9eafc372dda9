// Finds the neighbours of each item on the GPU, with a uniform grid and a counting sort (Hoetzlein,
// "Fast Fixed-Radius Nearest Neighbors", 2014).
#pragma once

#include "compute/prefix_sum.hpp"
#include "gpu/commands/bindings.hpp"

namespace myriad::compute {

/// Sorts the indices of any items by the cell that each is in, so that a row of cells is one
/// stretch of the list. shaders/lib/spatial_grid.glsl walks the cells around a point.
class SpatialGrid {
public:
    explicit SpatialGrid(gpu::Device& device);

    /// Gets ready to find the items within `reach` of a point. Their place is their field of three
    /// floats called `position_field`. The cells cover a box around the origin. Items outside it
    /// are found too, but more slowly.
    void build(const gpu::Array& items, std::string_view position_field, vec3 half_size,
               float reach);

    /// Does the same for items whose place starts so many bytes into each element.
    void build(const gpu::Array& items, std::size_t position_offset, vec3 half_size, float reach);

    /// Copies an array with an element for each item into the grid's order. Neighbours then lie
    /// together in memory, and so in the cache. `sorted` is a whole array with the same elements.
    void reorder(const gpu::Array& items, gpu::Array& sorted) const;

    /// The items' indices, cell after cell.
    [[nodiscard]] const gpu::ArrayOf<std::uint32_t>& order() const { return order_; }

    [[nodiscard]] std::size_t cell_count() const { return starts_.size() - 1; }

    /// A kernel's own bindings and uniforms, followed by those that lib/spatial_grid.glsl needs.
    [[nodiscard]] std::vector<gpu::Binding> bindings(std::vector<gpu::Binding> own = {}) const;
    [[nodiscard]] std::vector<gpu::Uniform> uniforms(std::vector<gpu::Uniform> own = {}) const;

private:
    gpu::Device* device_;
    gpu::ArrayOf<std::uint32_t> starts_;  // where each cell starts in the order, and the last ends
    gpu::ArrayOf<std::uint32_t> places_;  // where each item is in the order
    gpu::ArrayOf<std::uint32_t> order_;
    PrefixSum prefix_sum_;
    ivec3 cells_{1};
    float cell_size_ = 1;
};

}  // namespace myriad::compute
