// The deform hook. It turns each wing about the spine, and the tip lags behind.
#include "lib/deform.glsl"
#include "lib/math.glsl"

Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
    float x = vertex.position.x;
    float angle = 0.75 * clamp(4.0 * x, -1.0, 1.0) * sin(instance.data.x - 2.4 * abs(x));
    vertex.position.xy = rotate(vertex.position.xy, angle);
    vertex.normal.xy = rotate(vertex.normal.xy, angle);
    return vertex;
}
