// The instance hook says where an instance is and what it looks like:
//
//     Instance instance_hook(uint slot, float time)
//
// `slot` indexes the set's buffers. Among all instances, its number is `page_base + slot`.
//
// Culling asks about every instance, and by default takes its bounds from that matrix. To make that
// cheaper, or to choose among several shapes, also write:
//
//     #define HAS_BOUNDS_HOOK
//     Bounds bounds_hook(uint slot, float time)
//
// If the source is `in_batches`, include lib/batch.glsl, and give the box round the instances from the slot 256 * batch on:
//
//     #define HAS_BATCHES
//     BatchBox batch_hook(uint batch, float time)
#include "lib/bounds.glsl"
#include "lib/transform.glsl"

struct Instance {
    mat3x4 rows;     // the model matrix, to positions relative to the eye
    vec4 color;      // multiplies the vertices' sRGB colours and their alpha
    float sunlight;  // below 1, something eclipses the whole instance
    vec4 data;       // yours, for the deform and surface hooks
};

// An instance with a model matrix in the world's coordinates, and nothing else of its own.
Instance instance_from(mat3x4 world_rows) {
    return Instance(relative_to_eye(world_rows), vec4(1.0), 1.0, vec4(0.0));
}

Bounds bounds_of(Instance instance, uint shape) {
    return Bounds(origin_of(instance.rows), largest_stretch(instance.rows), shape);
}
