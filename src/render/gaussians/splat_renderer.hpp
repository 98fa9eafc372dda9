// Draws Gaussian splats, as instanced quads or in tiles by a kernel. docs/splats.md explains both.
#pragma once

#include "compute/radix_sort.hpp"
#include "gpu/commands/dispatch.hpp"
#include "model/splats/splats.hpp"
#include "render/frame/pass.hpp"

namespace myriad::render {

struct SplatStyle {
    bool in_tiles = true;      // a kernel blends them, and not the hardware
    float shrink = 0;          // at 1, each is a dot at its centre
    bool outlines = false;     // each is drawn as its ellipse
    std::uint32_t degree = 3;  // the highest harmonics that are used
};

class SplatRenderer {
public:
    /// The GPU memory for each splat that is stored, and for each that is drawn.
    static constexpr std::size_t stored_bytes_each = 112;
    static constexpr std::size_t drawn_bytes_each = 88;

    SplatRenderer(gpu::Device& device, const model::Splats& splats);

    /// Each copy is the top rows of a model matrix, which may turn, move and scale evenly.
    void place(std::span<const mat3x4> copies);

    /// Returns the pass that sorts and draws all copies. A scene calls Frame::draw() instead.
    [[nodiscard]] Pass pass(const SplatStyle& style);
    [[nodiscard]] static TargetDesc target();

    [[nodiscard]] const gpu::Array& splats() const { return splats_; }

private:
    using Words = gpu::ArrayOf<std::uint32_t>;

    /// The 15 coefficients of red, green and blue as signed bytes, and then their scale.
    using PackedHarmonics = std::array<std::uint32_t, 12>;

    [[nodiscard]] std::size_t count() const { return splats_.size() * copies_.size(); }
    void project(const PassContext& pass, const SplatStyle& style);
    void draw_quads(const PassContext& pass, const SplatStyle& style);
    void fill_bins(const PassContext& pass);
    void draw_tiles(const PassContext& pass, const SplatStyle& style);
    [[nodiscard]] std::vector<gpu::Uniform> bin_uniforms(ivec2 picture) const;

    gpu::Device* device_;
    std::uint32_t degree_;
    gpu::ArrayOf<model::Splat> splats_;
    gpu::ArrayOf<PackedHarmonics> harmonics_;
    gpu::ArrayOf<mat3x4> copies_;
    std::optional<gpu::Texture> ellipses_;
    Words keys_;
    Words order_;
    gpu::ArrayOf<gpu::DrawCommand> command_;
    compute::RadixSort depth_sort_;

    // For the tiles. An entry says that one splat touches one bin.
    Words crowding_;
    Words first_entries_;
    Words entry_bins_;
    Words entry_splats_;
    compute::PrefixSum prefix_sum_;
    compute::RadixSort bin_sort_;
};

}  // namespace myriad::render
