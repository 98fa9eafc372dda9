// Calls a material's deform hook. The compiler drops the look-ups that the hook has no use for.
#include "render/instancing/deform_hook.glsl"
#include "render/impostors/quad.glsl"

#ifdef VERTEX_STREAMS
uniform sampler2D vertex_extras;  // see src/render/culling/shape_buffers.cpp

vec4 extra_texel(uint stored_index, int which) {
    uint texel = stored_index * uint(1 + VERTEX_STREAMS) + uint(which);
    return texelFetch(vertex_extras, ivec2(texel % 8192u, texel / 8192u), 0);
}
#endif

// `stored_index` is the vertex's place in the buffer that holds all shapes and levels of detail.
VertexExtras extras_of(uint stored_index) {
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
    return extras;
}

Vertex deformed_vertex(Vertex vertex, uint stored_index, Instance instance, float time) {
#ifdef IS_IMPOSTOR
    vertex = facing_the_eye(vertex, instance);
#endif
    return deform_hook(vertex, extras_of(stored_index), instance, time);
}
