// The trees' deform hook. It needs only a vertex's height, so it suits any model, and an impostor too.
#include "lib/deform.glsl"

Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
    vec3 offset = vertex.position * mat3(instance.rows);  // from the foot, in the world
    float height = max(offset.y, 0.0);
    vertex.position += instance.data.xyz * height * height;

    // Twigs quiver, the more the farther out they are.
    float quiver = length(instance.data.xyz) * height * min(length(offset.xz), height);
    vertex.position += 0.14 * quiver * sin(vec3(3.9, 4.7, 3.3) * time + 1.3 * offset.yzx + origin_of(instance.rows).x + view.eye.x);
    return vertex;
}
