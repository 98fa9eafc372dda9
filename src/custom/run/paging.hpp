// Decides whether a buffer is one storage block, or is split into pages. A shader sees one page at
// a time, so a buffer can be paged only if each invocation keeps to its own element.
#pragma once

#include "custom/definition.hpp"

#include <string>
#include <vector>

namespace myriad::custom {

/// How a scene uses a buffer.
struct BufferUse {
    std::string whole;     // what needs all of it at once, if anything does
    bool by_slot = false;  // something indexes it within the current page

    /// Throws a MachineError, which says what would fit, if no paging allows this size.
    [[nodiscard]] gpu::Paging paging_for(const BufferDefinition& buffer, std::size_t size,
                                         const gpu::Limits& limits) const;
};

/// Reads the scene's shaders, and returns a use for each of its buffers.
[[nodiscard]] std::vector<BufferUse> buffer_uses(const Definition& definition,
                                                 const gpu::ShaderPath& path);

}  // namespace myriad::custom
