#version 450 core
// Counts every fragment, hidden or not, as the compute rasteriser does for the same view.
#include "render/culling/screen.glsl"

layout(std430) buffer Overdraw { uint overdraw[]; };

uniform bool finds_layer_depths;  // transparent things are drawn twice, and count once

out vec4 result;

void main() {
    atomicAdd(overdraw[pixel_index(ivec2(gl_FragCoord.xy))], finds_layer_depths ? 0u : 1u);
    result = vec4(0.0);
}
