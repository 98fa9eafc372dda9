// A source, the edits made to it, and the part of the result that is in memory now.
#pragma once

#include "voxel/grid.hpp"
#include "voxel/source.hpp"

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace myriad::voxel {

/// Some chunks of one column. The key's y is ignored.
struct ColumnPart {
    Key column;
    Layers layers;

    [[nodiscard]] std::vector<Key> keys() const;
};

/// What edits have done since they were last asked about.
struct Changes {
    std::set<Key> edited;   // chunks whose cells differ
    std::set<Key> touched;  // those, and the resident neighbours that can see the difference
};

/// The cells of a ball that is `size` cells across. Size 1 is the one cell.
[[nodiscard]] std::vector<ivec3> brush_cells(ivec3 center, int size);

class World {
public:
    static constexpr std::size_t max_undo_strokes = 256;

    /// The palette starts as an even spread of colours.
    World(const Recipe& recipe, int side);

    [[nodiscard]] int side() const { return grid_.side(); }
    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    [[nodiscard]] const Source& source() const { return *source_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    void set_palette(const Palette& palette) { palette_ = palette; }

    // Residence

    /// The resident chunks, edits included.
    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// The chunks of this key's column that can hold anything.
    [[nodiscard]] Layers layers(Key column) const;

    /// The same for all columns together.
    [[nodiscard]] Layers layers() const { return source_->layers() | all_edited_layers_; }

    [[nodiscard]] const Layers& resident(Key column) const { return resident_[column.column()]; }

    /// Makes chunks resident, in parallel. Returns those that were not yet and are not empty.
    std::vector<Key> load(std::span<const ColumnPart> parts);
    std::vector<Key> load(const Box& cells);

    /// Returns those that were resident and not empty. Their edits are kept.
    std::vector<Key> evict(const ColumnPart& part);

    /// These work anywhere, but generate the chunk each time if it is not resident.
    [[nodiscard]] Chunk chunk(Key key) const;
    [[nodiscard]] Cell get(ivec3 cell) const;

    // Editing, resident or not. An invalid cell is an InputError.

    /// Joins the open stroke, or opens one.
    void set(std::span<const ivec3> cells, Cell cell);
    void set(ivec3 at, Cell cell) { set(std::span{&at, 1}, cell); }

    /// Closes the stroke: what undo() takes back in one go.
    void end_stroke();

    /// These return false if there is nothing to do.
    bool undo();
    bool redo();
    [[nodiscard]] bool can_undo() const { return !stroke_.empty() || !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    /// Makes a whole chunk an edit. It is no stroke, and forgets the strokes so far.
    void replace(Key key, const Chunk& chunk);
    void replace(Key key, std::span<const Cell> cells) { replace(key, Chunk{side(), cells}); }

    [[nodiscard]] const std::map<Key, Chunk>& edits() const { return edits_; }
    [[nodiscard]] Changes take_changes();

    /// Memory held for resident and edited chunks.
    [[nodiscard]] std::size_t bytes() const;

private:
    /// Chunks as they were before a stroke.
    using Stroke = std::map<Key, Chunk>;

    void store(Key key, const Chunk& chunk, const Box& changed);
    bool swap_stroke(std::deque<Stroke>& from, std::deque<Stroke>& to);

    Recipe recipe_;
    Grid grid_;
    std::unique_ptr<const Source> source_;
    Palette palette_;
    std::vector<Layers> resident_;  // by column

    std::map<Key, Chunk> edits_;
    std::unordered_map<std::size_t, Layers> edited_layers_;  // by column
    Layers all_edited_layers_;
    std::size_t absent_edit_bytes_ = 0;  // the grid counts the resident ones
    Changes changes_;

    Stroke stroke_;
    std::deque<Stroke> undo_;
    std::deque<Stroke> redo_;
};

}  // namespace myriad::voxel
