// The rocks' surface hook: small craters and grain. One map is projected along each of the rock's three
// axes, and counts as much as the surface faces that way (triplanar mapping).
#include "lib/quaternion.glsl"
#include "lib/surface.glsl"

uniform sampler2D craters;

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    const float tiles = 0.6;
    float level = log2(tiles * float(textureSize(craters, 0).x) * 0.6 * (length(vertex.uv_dx) + length(vertex.uv_dy)));
    if (level > 5.0) {
        return;  // most rocks are too far away for any of this to show
    }
    mat3 tumble = rotation_rows(vertex.data);
    vec3 place = tiles * vec3(vertex.uv, vertex.color.a - 0.5);
    vec3 normal = tumble * vertex.normal;  // in the rock's own axes
    vec3 weights = normal * normal * normal * normal;
    weights /= weights.x + weights.y + weights.z;
    vec3 x = (textureLod(craters, place.yz, level).rgb - 0.5) * weights.x;
    vec3 y = (textureLod(craters, place.zx + 0.37, level).rgb - 0.5) * weights.y;
    vec3 z = (textureLod(craters, place.xy + 0.61, level).rgb - 0.5) * weights.z;

    float shown = min(5.0 - level, 1.0);
    vec3 slope = 4.0 * shown * vec3(y.y + z.x, z.y + x.x, x.y + y.x);
    surface.normal = normalize(normal - slope + normal * dot(normal, slope)) * tumble;
    surface.albedo *= 1.0 + 1.3 * shown * (x.z + y.z + z.z);
}
