// Turns an impostor's quad to face the eye, in the mesh's own space.
#include "lib/deform.glsl"
#include "render/impostors/views.glsl"

#ifdef IS_IMPOSTOR
Vertex facing_the_eye(Vertex vertex, Instance instance) {
    vec3 center = vertex.normal;
    vec2 corner = vertex.position.xy - center.xy;
#ifdef DEPTH_ONLY
    // For its shadow it faces the sun, and stands far enough back to leave the shape's sunny side lit.
    vec3 back = normalize(transpose(view.clip_from_relative)[2].xyz * inverse(mat3(instance.rows)));
    float nearer = -0.25 * (vertex.position.z - center.z);
#else
    // The quad stands where the shape's near side is, so that it is shadowed and hidden as that is.
    vec3 to_eye = -origin_of(instance.rows) * inverse(mat3(instance.rows)) - center;
    vec3 back = normalize(to_eye);
    float nearer = vertex.position.z - center.z;
    corner *= 1.0 - nearer / length(to_eye);
#endif
    vec3 right = normalize(vec3(back.z + 1e-9, 0.0, -back.x));
    vertex.position = center + nearer * back + corner.x * right + corner.y * cross(back, right);
    vertex.normal = back;
    vertex.uv = with_view(vertex.uv, back);
    return vertex;
}
#endif
