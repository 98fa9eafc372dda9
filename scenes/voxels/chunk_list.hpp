#pragma once

#include "myriad/gpu.hpp"
#include "myriad/utility.hpp"

namespace myriad::voxels {

/// The chunks that have work to do, which only the GPU knows. See shaders/chunk_list.glsl.
class ChunkList {
public:
    explicit ChunkList(gpu::Device& device)
        : device_{&device}, listed_{device, "ListedChunks", 0, {}, gpu::Paging::whole},
          dispatch_{device, "ListDispatch", 1, {}, gpu::Paging::whole} {}

    /// Makes the list anew, with a kernel that runs for each of so many `chunks`.
    void fill(const gpu::Program& kernel, std::size_t chunks,
              const std::vector<gpu::Binding>& bindings,
              const std::vector<gpu::Uniform>& uniforms) {
        listed_.resize(chunks);
        dispatch_.fill_with_zeros();
        gpu::dispatch(*device_, kernel, chunks,
                      joined(bindings, {gpu::write(listed_), gpu::write(dispatch_)}), uniforms);
    }

    /// Runs a kernel on the chunks of the list.
    void for_each(const gpu::Program& kernel, const std::vector<gpu::Binding>& bindings,
                  const std::vector<gpu::Uniform>& uniforms) const {
        gpu::dispatch_indirect(*device_, kernel, dispatch_, 0,
                               joined(bindings, {gpu::read(listed_), gpu::read(dispatch_)}),
                               uniforms);
    }

private:
    gpu::Device* device_;
    gpu::ArrayOf<std::uint32_t> listed_;
    gpu::ArrayOf<gpu::DispatchCommand> dispatch_;
};

}  // namespace myriad::voxels
