// A set's instances, for the kernels: its instance hook, and the default for its bounds.
#include "render/instancing/instance_hook.glsl"
#include "render/instancing/matrix_motion.glsl"

#ifndef HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    return bounds_of(instance_hook(slot, time), 0u);
}
#endif

#ifdef HAS_IMPOSTORS
uniform float impostor_radius;  // of the largest shape

// Returns 0 where an instance is a mesh, and 1 where it is so small that it is an impostor.
float impostor_share(Bounds bounds) {
    float pixels = 2.0 * impostor_radius * bounds.scale / (max(length(bounds.center), 1e-9) * view.pixel_size);
    return clamp((76.0 - pixels) / 20.0, 0.0, 1.0);
}
#endif

// The instance as it is drawn. With impostors, `data.w` is the host's: their share, plus twice the shape.
Instance instance_now(uint slot) {
    Instance instance = instance_hook(slot, view.time);
#ifdef HAS_IMPOSTORS
    Bounds bounds = bounds_hook(slot, view.time);
    instance.data.w = impostor_share(bounds) + 2.0 * float(bounds.shape);
#endif
    return instance;
}

// The instance as it was in the last frame. Its hook says what follows from the time, and the host
// keeps track of what a buffer of matrices held.
Instance instance_before(uint slot, uint number) {
    Instance before = instance_hook(slot, view.previous_time);
    before.rows += matrix_motion_of(number);
    return before;
}
