// A source generates a world's cells procedurally, as they are before any edits.
#pragma once

#include "voxel/chunk.hpp"
#include "voxel/key.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace myriad::voxel {

/// World files store these numbers, so new kinds go at the end. The source of a `model` is empty:
/// its cells are all stored as edits.
enum class SourceKind : std::uint8_t { empty, terrain, solid, shapes, sandbox, model, deluge };

/// Whether the sand and water of such a world move.
[[nodiscard]] constexpr bool is_sandbox(SourceKind kind) {
    return kind == SourceKind::sandbox || kind == SourceKind::deluge;
}

inline constexpr int min_sandbox_extent = 16;

/// The largest extent is so large only with the largest chunks, or there would be too many.
[[nodiscard]] constexpr int max_extent(int side) {
    return side < 32 ? 512 : 1024;
}

/// The settings from which make_source() can build the same source again.
struct Recipe {
    SourceKind kind = SourceKind::empty;
    std::uint32_t seed = 0;  // used by terrain
    int extent = 0;          // the side length in cells, used by solid and the sandboxes
    ivec3 model_size{0};     // used by model

    bool operator==(const Recipe&) const = default;
};

struct Viewpoint {
    dvec3 eye{0};
    dvec3 target{0};
};

/// Any number of threads may use a source at once.
class Source {
public:
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    [[nodiscard]] int side() const { return side_; }

    /// The layers of this key's column in which a chunk may have cells.
    [[nodiscard]] Layers layers(Key column) const {
        return reach_[0][column.x] && reach_[2][column.z] ? reach_[1] : Layers{};
    }

    /// The layers in which a chunk of any column may have cells.
    [[nodiscard]] const Layers& layers() const { return reach_[1]; }

    /// Generates a chunk for each key. The keys must be in one column, whose chunks share much of
    /// the work.
    [[nodiscard]] virtual std::vector<Chunk> generate(std::span<const Key> keys) const = 0;

    /// A good place for the camera to start.
    [[nodiscard]] virtual Viewpoint viewpoint() const = 0;

    /// The box around the source's cells, or nothing if the source is endless or empty.
    [[nodiscard]] virtual std::optional<Box> bounds() const = 0;

protected:
    /// No cell outside `reach` is ever filled.
    Source(int side, const Box& reach);

private:
    int side_;
    std::array<Layers, 3> reach_;  // for each axis, the chunk coordinates that may have cells
};

/// Throws an InputError that names the limit if the side or the extent is out of range.
[[nodiscard]] std::unique_ptr<const Source> make_source(const Recipe& recipe, int side);

/// Where a model of this size stands: on y = 0, centred on x and z.
[[nodiscard]] inline Box model_bounds(ivec3 size) {
    const ivec3 min{-(size.x / 2), 0, -(size.z / 2)};
    return {min, min + size};
}

}  // namespace myriad::voxel
