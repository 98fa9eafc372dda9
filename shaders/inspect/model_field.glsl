// In place of crowd/instances.glsl: instances whose matrix is one field among others.
#include "crowd/instance.glsl"
#include "inspect/elements.glsl"
#include "lib/transform.glsl"

Instance instance_at(uint slot) {
    mat3x4 rows;
    for (int i = 0; i < 12; ++i) {
        rows[i / 4][i % 4] = uintBitsToFloat(field_word(slot, i));
    }
    return Instance(relative_to_eye(rows), vec3(1.0), 1.0, 0.0);
}

Bounds instance_bounds(uint slot) {
    mat3x4 rows = instance_at(slot).rows;
    return Bounds(origin_of(rows), largest_stretch(rows), 0u);
}
