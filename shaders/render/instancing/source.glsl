// A set's instances, for the kernels: its instance hook, and the default for its bounds.
#include "render/instancing/instance_hook.glsl"
#include "render/instancing/matrix_motion.glsl"

#ifndef HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    return bounds_of(instance_hook(slot, time), 0u);
}
#endif

// The instance as it was in the last frame. Its hook says what follows from the time, and the host
// keeps track of what a buffer of matrices held.
Instance instance_before(uint slot, uint number) {
    Instance before = instance_hook(slot, view.previous_time);
    before.rows += matrix_motion_of(number);
    return before;
}
