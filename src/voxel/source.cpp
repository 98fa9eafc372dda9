#include "voxel/source.hpp"

#include "core/error.hpp"
#include "voxel/generation/exhibits.hpp"
#include "voxel/generation/terrain.hpp"

#include <utility>

namespace myriad::voxel {
namespace {

/// A viewpoint above one corner of the box, far enough back to see all of it.
Viewpoint overview(const Box& box) {
    const dvec3 center = dvec3{box.min + box.max} / 2.0;
    const dvec3 size{box.max - box.min};
    // A picture is wider than it is high, so height asks for more distance than breadth does.
    const double distance = std::max(glm::length(size * dvec3{0.95, 1.45, 0.95}), 4.0);
    return {center + (glm::normalize(dvec3{0.6, 0.5, 1}) * distance), center};
}

/// A source with no cells. For a model, it has the bounds of the cells that edits will add.
class Blank final : public Source {
public:
    Blank(int side, std::optional<Box> bounds) : Source{side, {}}, bounds_{bounds} {}

    [[nodiscard]] std::vector<Chunk> generate(std::span<const Key> keys) const override {
        return {keys.size(), Chunk{side()}};
    }
    [[nodiscard]] Viewpoint viewpoint() const override { return overview(bounds_.value_or(Box{})); }
    [[nodiscard]] std::optional<Box> bounds() const override { return bounds_; }

private:
    std::optional<Box> bounds_;
};

/// A source that fills the box from 0 up to `size` by calling a function for each cell.
template <class CellAt>
class Boxed final : public Source {
public:
    /// `constant` promises that the function returns the same cell everywhere.
    Boxed(int side, ivec3 size, bool constant, CellAt cell_at)
        : Source{side, {ivec3{0}, size}}, size_{size}, constant_{constant},
          cell_at_{std::move(cell_at)} {}

    [[nodiscard]] std::vector<Chunk> generate(std::span<const Key> keys) const override {
        std::vector<Chunk> chunks;
        chunks.reserve(keys.size());
        for (const Key key : keys) {
            chunks.push_back(chunk_from(ivec3{key.x, key.y, key.z} * side()));
        }
        return chunks;
    }
    [[nodiscard]] Viewpoint viewpoint() const override { return overview({ivec3{0}, size_}); }
    [[nodiscard]] std::optional<Box> bounds() const override { return Box{ivec3{0}, size_}; }

private:
    [[nodiscard]] Chunk chunk_from(ivec3 corner) const {
        const ivec3 inside = glm::min(size_ - corner, side());
        if (constant_ && inside == ivec3{side()}) {
            return Chunk{side(), cell_at_(corner)};
        }
        std::vector<Cell> cells(cells_in_chunk(side()));
        for_each_cell({ivec3{0}, inside},
                      [&](ivec3 at) { cells[cell_index(at, side())] = cell_at_(corner + at); });
        return Chunk{side(), cells};
    }

    ivec3 size_;
    bool constant_;
    CellAt cell_at_;
};

template <class CellAt>
std::unique_ptr<const Source> boxed(int side, ivec3 size, bool constant, const CellAt& cell_at) {
    return std::make_unique<Boxed<CellAt>>(side, size, constant, cell_at);
}

void require_extent(std::string_view world, int extent, int least, int most) {
    if (extent < least || extent > most) {
        throw InputError{"extent is {}; for {} it must be from {} to {}", extent, world, least,
                         most};
    }
}

}  // namespace

Source::Source(int side, const Box& reach) : side_{side} {
    const ivec3 first = chunk_holding(reach.min, side);
    const ivec3 last = chunk_holding(reach.max - 1, side);
    for (int axis = 0; axis < 3; ++axis) {
        reach_.at(static_cast<std::size_t>(axis)) = layers_between(first[axis], last[axis]);
    }
}

std::unique_ptr<const Source> make_source(const Recipe& recipe, int side) {
    require_valid_side(side);
    const int extent = recipe.extent;
    switch (recipe.kind) {
    case SourceKind::empty:
        return std::make_unique<Blank>(side, std::nullopt);
    case SourceKind::terrain:
        return terrain_source(recipe.seed, side);
    case SourceKind::solid:
        require_extent(fmt::format("solid with chunk={}", side), extent, 1, max_extent(side));
        return boxed(side, ivec3{extent}, true, [](ivec3) { return cube(Natural::brick); });
    case SourceKind::shapes:
        return boxed(side, shapes_size, false, [](ivec3 at) { return shapes_cell(at); });
    case SourceKind::sandbox:
    case SourceKind::deluge:
        require_extent(fmt::format("a sandbox with chunk={}", side), extent, min_sandbox_extent,
                       max_extent(side));
        return boxed(side, ivec3{extent}, false, [=, kind = recipe.kind](ivec3 at) {
            return kind == SourceKind::deluge ? deluge_cell(at, extent) : sandbox_cell(at, extent);
        });
    case SourceKind::model:
        for (int axis = 0; axis < 3; ++axis) {
            require_extent("a model", recipe.model_size[axis], 0, side * chunks_per_axis);
        }
        return std::make_unique<Blank>(side, model_bounds(recipe.model_size));
    }
    throw InputError{"there is no world of kind {}", static_cast<int>(recipe.kind)};
}

}  // namespace myriad::voxel
