#pragma once

#include "canvas.hpp"
#include "cell_table.hpp"
#include "chunk_list.hpp"
#include "gpu_mesher.hpp"
#include "myriad/gpu.hpp"

#include <optional>
#include <vector>

namespace myriad::voxels {

/// Falling sand and water in a box, as a cellular automaton. The cells live on the GPU, where
/// scenes/voxels/shaders/sand.comp moves them, so they are also picked, painted and saved for undo
/// there.
class Sandbox final : public Canvas {
public:
    /// What happened in a step.
    struct Motion {
        std::uint32_t moving_cells = 0;
        std::uint32_t awake_chunks = 0;
    };

    /// The box is empty, and does nothing, until all its keys() have been filled.
    Sandbox(gpu::Device& device, const voxel::World& start, std::uint32_t seed);
    void fill(const voxel::World& start, gpu::Items chunks);
    [[nodiscard]] bool is_filled() const { return filled_ == keys_.size(); }

    void step();

    /// Returns nothing if no cell can have changed since the last call.
    [[nodiscard]] std::optional<CellChanges> take_changes();

    /// Returns that of a step a few frames ago, unless it is to `wait` for the last one's.
    [[nodiscard]] const Motion& motion(bool wait = false);

    /// Reads every cell back into `world`, which stalls until the GPU has finished.
    void copy_to(voxel::World& world) const;

    [[nodiscard]] CellTable& table() { return table_; }
    [[nodiscard]] const std::vector<voxel::Key>& keys() const { return keys_; }

    [[nodiscard]] std::optional<Picked> pick(const Aim& aim) override;
    [[nodiscard]] std::optional<int> pouring_ceiling(voxel::Cell cell) const override;
    void paint(std::span<const ivec3> places, voxel::Cell cell) override;
    void end_stroke() override { in_stroke_ = false; }

    /// Undo has one level: it restores the whole box as it was when the last stroke began.
    void undo() override { swap_snapshot(); }
    void redo() override { swap_snapshot(); }
    [[nodiscard]] bool can_undo() const override { return snapshot_ && !undone_; }
    [[nodiscard]] bool can_redo() const override { return undone_; }

private:
    struct PickResult {
        ivec3 place{0};
        voxel::Cell cell;
        ivec4 before{0};
    };

    void swap_snapshot();
    [[nodiscard]] std::vector<gpu::Uniform> activity_uniforms() const;

    gpu::Device& device_;
    int extent_;
    std::uint32_t seed_;
    std::uint32_t steps_ = 0;
    std::uint32_t version_ = 1;  // of the cells; each take_changes() starts a new one
    std::uint32_t all_awake_until_;
    std::vector<voxel::Key> keys_;
    std::size_t filled_ = 0;
    CellTable table_;
    int activities_across_;
    gpu::ArrayOf<uvec2> activities_;
    ChunkList awake_;
    gpu::LateValue<Motion> motion_;
    gpu::ArrayOf<ivec4> places_;
    gpu::LateValue<PickResult> picked_;
    std::optional<gpu::Texture> snapshot_;
    bool changed_ = true;
    bool all_changed_ = true;
    bool in_stroke_ = false;
    bool undone_ = false;
};

}  // namespace myriad::voxels
