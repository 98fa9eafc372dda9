// Turns an impostor's quad to face the eye, in the mesh's own space.
#include "lib/deform.glsl"
#include "render/impostors/views.glsl"

#ifdef IS_IMPOSTOR
Vertex facing_the_eye(Vertex vertex, Instance instance) {
    vec3 center = vertex.normal;
    vec2 corner = vertex.position.xy - center.xy;
    vec3 to_eye = -origin_of(instance.rows) * inverse(mat3(instance.rows)) - center;
    vec3 back = normalize(to_eye);
    vec3 right = normalize(vec3(back.z + 1e-9, 0.0, -back.x));

    // The quad stands where the shape's near side is, so that it is shadowed and hidden as that is.
    float nearer = 0.4 * abs(corner.x);
    corner *= 1.0 - nearer / length(to_eye);
    vertex.position = center + nearer * back + corner.x * right + corner.y * cross(back, right);
    vertex.normal = back;
    vertex.uv = with_view(vertex.uv, back);
    return vertex;
}
#endif
