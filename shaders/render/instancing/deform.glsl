// Calls a material's deform hook. The compiler drops the look-ups that the hook has no use for.
#include "render/instancing/deform_hook.glsl"

#ifdef VERTEX_STREAMS
uniform sampler2D vertex_extras;  // see src/render/culling/shape_buffers.cpp

vec4 extra_texel(uint stored_index, int which) {
    int texel = int(stored_index) * (1 + VERTEX_STREAMS) + which;
    int width = textureSize(vertex_extras, 0).x;
    return texelFetch(vertex_extras, ivec2(texel % width, texel / width), 0);
}
#endif

// `stored_index` is the vertex's place in the buffer that holds all shapes and levels of detail.
Vertex deformed_vertex(Vertex vertex, uint stored_index, Instance instance, float time) {
    VertexExtras extras;
    extras.index = 0u;
#ifdef VERTEX_STREAMS
    uvec2 halves = uvec2(extra_texel(stored_index, 0).xy);
    extras.index = halves.x << 16u | halves.y;
#if VERTEX_STREAMS > 0
    for (int i = 0; i < VERTEX_STREAMS; ++i) {
        extras.streams[i] = extra_texel(stored_index, 1 + i);
    }
#endif
#endif
    return deform_hook(vertex, extras, instance, time);
}
