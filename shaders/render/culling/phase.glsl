// Which instances a pass draws (Phase, in src/render/culling/cull_pass.hpp).
#include "render/culling/occlusion.glsl"

const int phase_all = 0, phase_seen_before = 1, phase_newly_seen = 2, phase_shadow = 3;

#ifdef PHASE
const int phase = PHASE;  // the other phases' code is then compiled out
#else
uniform int phase;
#endif
uniform bool frustum;

layout(std430) restrict buffer Seen { uint seen[]; };  // a bit for each instance: it was not hidden
uniform bool seen_is_known;
