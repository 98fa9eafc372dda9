// A mesh's vertex, as a shader works with it and as a storage block holds it.
#include "lib/packed.glsl"

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 color;  // sRGB
};

struct StoredVertex {
    Float3 position;
    Float3 normal;
    float u, v;
    uint color;
};

Vertex unpack(StoredVertex v) {
    return Vertex(unpack(v.position), unpack(v.normal), vec2(v.u, v.v), unpackUnorm4x8(v.color));
}
