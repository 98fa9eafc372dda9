#pragma once

#include "gpu/resources/framebuffer.hpp"
#include "render/frame/pass.hpp"
#include "render/frame/recording.hpp"

namespace myriad::render {

/// A uniform buffer object (UBO) that holds one `Block`, at that block's binding point.
template <class Block>
class UniformBlock {
public:
    UniformBlock(gpu::Device& device, const char* name)
        : buffer_{device, name, 1, {}, gpu::Paging::whole, gpu::Owner::host} {}

    void send(const Block& block) {
        buffer_.assign({&block, 1});
        bind();
    }

    void bind() const { buffer_.page(0).bind_as_uniform_block(Block::binding); }

private:
    gpu::ArrayOf<Block> buffer_;
};

/// What all passes of a frame share. The Renderer owns it, and a pass reaches it by its
/// PassContext.
struct FrameState {
    FrameState(gpu::Device& on, gpu::Profiler& timed_by)
        : device{on}, profiler{timed_by}, targets{on}, framebuffer{on}, view{on, "View"},
          other_view{on, "Other view"}, environment{on, "Environment"} {}

    gpu::Device& device;
    gpu::Profiler& profiler;
    Targets targets;
    gpu::Framebuffer framebuffer;
    gpu::VertexInput vertex_input;
    UniformBlock<ViewBlock> view;
    UniformBlock<ViewBlock> other_view;  // the sun's, or another camera's, for the length of a pass
    UniformBlock<EnvironmentBlock> environment;
    Shot shot;
    ParameterUniforms parameters;
    bool needs_motion = false;  // the G-buffer's motion vectors are used
    /// A scene's shader samples the hardware's shadow maps itself, so they must have every caster.
    bool compares_shadow_maps = false;
};

}  // namespace myriad::render
