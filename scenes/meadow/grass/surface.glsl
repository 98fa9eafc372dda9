// The grass's surface hook: dark at the root, where the other blades shade it, and glowing against the sun.
#include "scenes/meadow/backlight.glsl"

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    bool is_petal = vertex.uv.y > 1.5;
    if (is_petal) {
        surface.albedo = vertex.uv.y < 2.3 ? vec3(0.8, 0.45, 0.02) : 0.85 * surface.albedo;
    } else if (vertex.color.a < 0.5) {
        surface.albedo = vec3(0.1, 0.22, 0.04);  // a flower's stalk
    }
    float open = smoothstep(-0.1, 0.9, vertex.uv.y);
    surface.albedo *= mix(vec3(0.2, 0.27, 0.2), vec3(1.1, 1.05, 1.0), open);
    surface.occlusion = mix(0.45, 1.0, open);

    // From afar a lawn is lit like the ground, and blades that each kept their own normal would sparkle.
    float own = 0.8 / (1.0 + 0.06 * length(vertex.relative));
    surface.normal = normalize(own * vertex.normal + vec3(0.0, 0.85, 0.0));
    surface.roughness = mix(1.0, 0.45, own);
    surface.emission = light_through(vertex.relative, is_petal ? surface.albedo * vec3(0.35, 0.35, 0.55) : surface.albedo, 0.0) * open;
}
