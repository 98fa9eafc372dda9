// The cells of one chunk, kept as rows along x: a few bit masks for each row, and one Cell for each
// run of equal cells. That is a fraction of a plain array's size, and is what the greedy mesher
// wants to read. A uniform chunk keeps just its cell.
#pragma once

#include "voxel/cell.hpp"
#include "voxel/key.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace myriad::voxel {

/// One mask for each row, at y + side * z. Bit x is the cell at x.
using RowMasks = std::span<const std::uint32_t>;

/// Never changes once made, so copies share their cells and cost next to nothing.
class Chunk {
public:
    explicit Chunk(int side, Cell everywhere = {});

    /// From side^3 cells in the order of cell_index(). Cells must be valid().
    Chunk(int side, std::span<const Cell> cells);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] bool empty() const { return !rows_ && fill_.empty(); }

    /// The cell that fills the chunk, if one does.
    [[nodiscard]] std::optional<Cell> uniform() const {
        return rows_ ? std::nullopt : std::optional{fill_};
    }

    [[nodiscard]] Cell at(ivec3 local) const {
        const int row = local.y + (side_ * local.z);
        return in_row(static_cast<std::size_t>(row), local.x);
    }

    [[nodiscard]] Cell in_row(std::size_t row, int x) const {
        if (!rows_) {
            return fill_;
        }
        // Each change up to x is one run further on.
        return rows_->runs[rows_->first_run[row] + count_bits(rows_->changes[row] << (31 - x))];
    }

    void copy_row(std::size_t row, std::span<Cell> cells) const;
    void copy_to(std::span<Cell> cells) const;
    [[nodiscard]] std::vector<Cell> cells() const;

    /// Cells with both halves.
    [[nodiscard]] RowMasks whole() const;

    /// Cells in which the cut matters: one half is absent, or the halves differ in type.
    [[nodiscard]] RowMasks cut() const;
    [[nodiscard]] bool any_cut() const { return rows_ ? !rows_->cut.empty() : fill_.a != fill_.b; }

    /// Cells that differ from the one before them in their row.
    [[nodiscard]] RowMasks changes() const;

    /// Memory held outside the object itself.
    [[nodiscard]] std::size_t bytes() const;

private:
    /// std::popcount is a library call unless the compiler may assume a recent processor.
    static constexpr std::uint32_t count_bits(std::uint32_t bits) {
        bits -= (bits >> 1U) & 0x55555555U;
        bits = (bits & 0x33333333U) + ((bits >> 2U) & 0x33333333U);
        return (((bits + (bits >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U;
    }

    struct Rows {
        std::vector<std::uint32_t> whole;
        std::vector<std::uint32_t> cut;  // left empty if all are zero
        std::vector<std::uint32_t> changes;
        std::vector<std::uint16_t> first_run;
        std::vector<Cell> runs;

        void encode(std::size_t row, std::span<const Cell> cells);
        void repeat(std::size_t row);  // shares the runs of the row before
    };

    std::shared_ptr<const Rows> rows_;  // null if uniform
    Cell fill_;
    int side_;
};

}  // namespace myriad::voxel
