// Keeps track of how a buffer of matrices changes from frame to frame, for motion vectors. It takes
// 72 bytes an instance, and only while temporal anti-aliasing is on.
#pragma once

#include "render/frame/recording.hpp"

namespace myriad::render {

class InstanceMotion {
public:
    /// So many instances are a pixel or less each, and following more would cost too much memory.
    static constexpr std::size_t most_instances = 4U << 20U;

    /// Says where this frame's matrices are: in the field `model` of a buffer, or on the CPU. The
    /// result is null if there are too many.
    [[nodiscard]] InstanceMotion* follow(const gpu::Array& matrices, std::size_t count);
    [[nodiscard]] InstanceMotion* follow(std::function<mat3x4(std::size_t)> matrix_of,
                                         std::size_t count);

    /// Compares the matrices with those of the frame before `frame`. A second call does nothing.
    void update(gpu::Device& device, std::uint64_t frame);

    /// Adds what shaders/render/instancing/matrix_motion.glsl reads.
    void add_binding(std::vector<gpu::Binding>& bindings) const;

private:
    const gpu::Array* matrices_ = nullptr;
    std::function<mat3x4(std::size_t)> matrix_of_;
    std::size_t count_ = 0;
    std::uint64_t frame_ = 0;
    std::optional<gpu::ArrayOf<mat3x4>> uploaded_;
    std::optional<gpu::ArrayOf<mat3x4>> last_;
    std::optional<gpu::Texture> changes_;
};

/// Updates the motion of all that is recorded. `frame` counts up by one, or by more after a cut.
[[nodiscard]] Pass motion_pass(const Recording& recording, std::uint64_t frame);

}  // namespace myriad::render
