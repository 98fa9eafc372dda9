// The grass's deform hook: it lays a blade along a quadratic Bézier curve, from its root to its tip.
#include "lib/deform.glsl"

Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
    vec2 lean = instance.data.xy;
    vec3 across = vec3(instance.data.z, 0.0, instance.data.w);
    vec3 tip = vec3(lean.x, sqrt(1.0 - dot(lean, lean)), lean.y);
    vec3 control = vec3(0.0, 0.25 + 0.55 * tip.y, 0.0);
    if (vertex.uv.y > 1.0) {  // a petal, which nods with the stalk and grows as the blades do
        vec3 petal = (vertex.position - vec3(0.0, 1.0, 0.0)) * min(0.7 + 26.0 * length(across), 3.0);
        vertex.position = tip + petal - vec3(0.0, dot(petal.xz, 1.5 * lean + vec2(0.0, 0.5)), 0.0);
        return vertex;
    }
    float t = vertex.position.y;
    vec3 along = mix(control, tip - control, t);
    float width = 50.0 * vertex.position.x * mix(0.4, 1.0, instance.color.a);
    vertex.position = t * mix(2.0 * control, tip, t) + width * across;

    // The normals fan out towards the edges, so that a flat blade is lit as a rounded one.
    vertex.normal = normalize(cross(across, along) + 1e-9) + 0.4 * vertex.uv.x * normalize(across);
    return vertex;
}
