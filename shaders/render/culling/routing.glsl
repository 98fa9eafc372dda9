// Chooses the bin of an instance that is to be drawn: its level of detail (LOD), by the error that
// the level would show on the screen, and its rasteriser, by the size of its triangles.
#include "render/culling/shapes.glsl"

struct Level {
    uint first_index;
    uint triangles;
    float error;
    float longest_edge;
    uint large_triangles;
    float longest_small_edge;
    float typical_edge;
};

layout(std430) readonly restrict buffer Levels { Level levels[]; };

uniform uint most_triangles;       // 0 for no limit
uniform float largest_in_compute;  // an edge, in pixels; 0 leaves all to the hardware

// The most pixels that a unit of the mesh can cover. It is huge if it reaches the near plane.
float pixels_per_unit(Bounds bounds, float radius) {
    vec3 center = project(bounds.center).xyw * vec3(view.half_width, view.half_height, 1.0);
    float nearest = center.z - radius;
    if (nearest <= 2.0 * view.near_plane) {
        return center.z < -radius ? 0.0 : 1e30;
    }
    float slant = (length(center) + radius) / nearest;  // things stretch towards the view's edges
    return bounds.scale * slant / (nearest * view.pixel_size);
}

uint route_for(Level level, float pixels) {
    const uint hardware = 0u, split = 1u, compute = 2u, spread = 3u;
    float small = min(spread_from_pixels, largest_in_compute);
#ifdef VERTEX_STREAMS
    // Spreading a triangle repeats its deform hook 16 times. It is cheaper to wait for a few long edges.
    if (level.typical_edge * pixels < small && level.longest_edge * pixels < min(4.0 * small, largest_in_compute)) {
        return compute;
    }
#endif
    if (level.longest_small_edge * pixels < small) {
        return level.longest_edge * pixels < small ? compute : split;
    }
    return level.longest_edge * pixels < largest_in_compute ? spread : hardware;
}

// The coarsest level that is within `tolerance` of the full mesh.
uint level_for(Bounds bounds, float tolerance) {
    Shape shape = shapes[bounds.shape];
    uint level = shape.last_level;
    for (; level > shape.first_level; --level) {
        bool good_enough = levels[level].error * bounds.scale < tolerance;
        if (good_enough || (most_triangles > 0u && levels[level - 1u].triangles > most_triangles)) {
            break;
        }
    }
    return level;
}

uint bin_for(Bounds bounds, float radius) {
    if (is_point(bounds, radius)) {
        return 4u * level_count + bounds.shape;
    }
    uint level = level_for(bounds, allowed_error * pixel_beside(bounds, radius));
    return route_for(levels[level], pixels_per_unit(bounds, radius)) * level_count + level;
}

// In a shadow map, the size of a texel decides both, wherever the camera is.
uint shadow_bin_for(Bounds bounds, float texel) {
    uint level = level_for(bounds, texel);
    return route_for(levels[level], bounds.scale / texel) * level_count + level;
}
