// A driver resets the GPU when work takes too long, or after a fault in any program. The context is
// then lost with all of its objects, and its calls do nothing.
#pragma once

namespace myriad::gpu {

/// Throws a MachineError if the context is lost. Only one that was made with reset notification
/// can tell.
void require_context();

}  // namespace myriad::gpu
