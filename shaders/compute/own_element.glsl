// Where an invocation's item is in the buffer `Elements`.
#include "compute/elements.glsl"
#include "lib/kernel.glsl"

uint own_element() {
#ifdef UNPAGED
    return item();
#else
    return slot();
#endif
}
