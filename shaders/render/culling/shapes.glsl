// An instance's bounding sphere, and whether it is small enough to be drawn as a point.
#include "lib/kernel.glsl"
#include "render/culling/cull_camera.glsl"
#include "render/culling/tables.glsl"
#include "render/instancing/source.glsl"

struct Shape {
    uint first_level;
    uint last_level;
    float radius;
    bool present;  // it has triangles in this material
    bool counted;
};

layout(std430) readonly restrict buffer Shapes { Shape shapes[]; };

uniform float allowed_error;  // in pixels; 0 keeps the full mesh
uniform bool has_point_level;

Bounds checked_bounds(uint slot) {
    Bounds bounds = bounds_hook(slot, view.time);
    bounds.shape = min(bounds.shape, bin_count - 4u * level_count - 1u);
    return bounds;
}

float radius_of(Bounds bounds) {
    return bounds.scale * shapes[bounds.shape].radius;
}

// The width of a pixel at an instance. It goes by distance and not by depth, so that turning the camera
// changes no level.
float pixel_beside(Bounds bounds, float radius) {
    return max(length(seen_by_cull_camera(bounds.center)) - radius, 0.0) * cull_camera.pixel_size;
}

bool is_point(Bounds bounds, float radius) {
    return has_point_level && allowed_error > 0.0 && radius > 0.0 && 2.0 * radius < pixel_beside(bounds, radius);
}
