// The instance hook for a buffer whose matrix is one field among others.
#include "compute/elements.glsl"
#include "lib/instance.glsl"
#include "lib/tint.glsl"

Instance instance_hook(uint slot, float time) {
    mat3x4 rows;
    for (int i = 0; i < 12; ++i) {
        rows[i / 4][i % 4] = element_float(slot, MODEL_WORD + i);
    }
    Instance instance = instance_from(rows);
    instance.color.rgb = tint_at(origin_of(rows));
#ifdef TINT_WORD
    instance.color.rgb *= vec3(element_float(slot, TINT_WORD), element_float(slot, TINT_WORD + 1),
                               element_float(slot, TINT_WORD + 2));
#endif
    return instance;
}

#ifdef SHAPE_WORD
#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    return bounds_of(instance_hook(slot, time), element_word(slot, SHAPE_WORD));
}
#endif
