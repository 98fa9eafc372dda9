#version 450 core
// Shades the visibility buffer (Burns and Hunt, "The Visibility Buffer: A Cache-Friendly Approach to
// Deferred Shading", 2013). Each pixel that the compute rasteriser won holds only an id. That leads
// back to an instance and a triangle, so the pixel is shaded once, however often it was covered.
#include "lib/kernel.glsl"
#include "lib/image_kernel.glsl"
#include "render/culling/ranges.glsl"
#include "render/culling/screen.glsl"
#include "render/culling/triangle.glsl"
#include "render/culling/views/views.glsl"
#include "render/instancing/source.glsl"
#include "render/materials/to_gbuffer.glsl"

layout(std430) readonly restrict buffer Visibility { uvec2 pixels[]; };
layout(rgba16f) uniform writeonly restrict image2D hdr;
#ifdef WRITES_GBUFFER
layout(rgba32ui) uniform writeonly restrict uimage2D gbuffer;
#endif
uniform sampler2D depths;  // what the hardware has drawn
uniform int phases;
uniform bool mirrored;

// The points that batches/members.comp plotted are in no list. Their ids are their numbers, from here on.
uniform uint first_point_id;
uniform uint plotted_count;

// The barycentric coordinates of a place on the screen. Each corner counts as much as the area
// opposite it, and for perspective, that is divided by the corner's distance.
vec3 weights_at(vec2 place, mat3x2 corners, vec3 distances) {
    vec2 a = corners[0] - place, b = corners[1] - place, c = corners[2] - place;
    vec3 weights = vec3(b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x) / distances;
    float sum = weights.x + weights.y + weights.z;
    return sum == 0.0 ? vec3(1.0 / 3.0) : weights / sum;
}

// A triangle's corners on the screen, relative to this pixel, and their distances from the eye.
void project_triangle(PlacedTriangle placed, out mat3x2 corners, out vec3 distances) {
    for (uint i = 0u; i < 3u; ++i) {
        vec4 clip = project(placed.relatives[i]);
        corners[i] = vec2(snapped(window_position(clip)) - this_pixel() * subpixels) / float(subpixels);
        distances[i] = clip.w;
    }
}

// Where an id stands for several triangles, finds the one that covers this pixel at `depth`.
uint find_triangle(Instance instance, Bin bin, uint first, uint end, float depth) {
    uint found = first;
    float least_error = 1e30;
    for (uint triangle = first; triangle < end; ++triangle) {
        mat3x2 corners;
        vec3 distances;
        project_triangle(place_triangle(instance, bin, triangle), corners, distances);
        vec3 weights = weights_at(vec2(0.5, 0.5), corners, distances);
        float error = abs(view.near_plane / dot(weights, distances) - depth);
        bool has_area = determinant(mat2(corners[1] - corners[0], corners[2] - corners[0])) != 0.0;
        if (has_area && all(greaterThanEqual(weights, vec3(-1e-4))) && error < least_error) {
            found = triangle;
            least_error = error;
        }
    }
    return found;
}

// `here` gets the pixel's barycentric coordinates.
SurfaceInput triangle_surface(Instance instance, Bin bin, uint triangle, out vec3 here) {
    PlacedTriangle placed = place_triangle(instance, bin, triangle);
    mat3x2 corners;
    vec3 distances;
    project_triangle(placed, corners, distances);
    here = weights_at(vec2(0.5, 0.5), corners, distances);
    // The hardware takes its derivatives within squares of 2 x 2 pixels.
    vec2 onward = 1.0 - 2.0 * vec2(this_pixel() & 1);
    vec3 dx = (weights_at(vec2(0.5 + onward.x, 0.5), corners, distances) - here) * onward.x;
    vec3 dy = (weights_at(vec2(0.5, 0.5 + onward.y), corners, distances) - here) * onward.y;

    bool clockwise = determinant(mat2(corners[1] - corners[0], corners[2] - corners[0])) < 0.0;
    return interpolate_triangle(placed, instance, clockwise == mirrored, here, dx, dy);
}

// Where the same point of the same triangle was in the last frame.
vec3 position_before(uint slot, Bin bin, uint triangle, vec3 here) {
    Instance before = instance_before(slot, page_base + slot);
    vec3 position = vec3(0.0);
    for (uint i = 0u; i < 3u && bin.triangles > 0u; ++i) {
        position += here[i] * corner_of(bin, triangle, i, before, view.previous_time).position;
    }
    return transform_point(before.rows, position);
}

bool has_id(uint base, uint id) {
    return id >= ranges[base].first_id && id < ranges[base + totals].first_id;
}

void main() {
    if (outside(screen)) {
        return;
    }
    uvec2 nearest = pixels[pixel_index(this_pixel())];
    uint id = nearest.x;
    uint base = phases == 2 && !has_id(first_range, id) ? first_range + bin_slots : first_range;
    uint slot = id - first_point_id - page_base;
    bool plotted = slot < plotted_count;
    if (nearest.y == 0u || !(plotted || has_id(base, id)) ||
        uintBitsToFloat(nearest.y) < texelFetch(depths, this_pixel(), 0).r) {
        return;  // the pixel is empty, another page's or set's, or the hardware's
    }
    uint number;
    FIND_BIN(number, base, first_id, id)
    if (plotted) {
        number = min(4u * level_count + bounds_hook(slot, view.time).shape, bin_count - 1u);
    }
    Bin bin = bins[number];
    Range range = ranges[base + number];
    uint ids = ids_each(bin, range.id_shift);
    uint triangle = (id - range.first_id) % ids << range.id_shift;
    if (!plotted) {
        slot = sorted[range.first + (id - range.first_id) / ids];
    }
    Instance instance = as_shown(instance_now(slot), bin, true);
    instance.color = unpackUnorm4x8(packUnorm4x8(instance.color));  // rounded as in the hardware's list
    if (range.id_shift > 0u && bin.triangles > 0u) {
        uint end = min(triangle + (1u << range.id_shift), computed_triangles(bin));
        triangle = find_triangle(instance, bin, triangle, end, uintBitsToFloat(nearest.y));
    }
    bool is_point = bin.triangles == 0u;
    vec3 here = vec3(0.0);
    SurfaceInput vertex = is_point ? point_surface(bin, instance) : triangle_surface(instance, bin, triangle, here);
    SurfaceOutput surface = hooked_surface(vertex);
    float sunlight = instance.sunlight * (is_point ? point_sunlight : 1.0);
#ifdef WRITES_GBUFFER
    vec3 motion = vec3(0.0);
#ifdef WRITES_MOTION
    motion = (position_before(slot, bin, triangle, here) - vertex.relative) / dot(vertex.relative, view.forward);
#endif
    imageStore(hdr, this_pixel(), gbuffer_emission(emitted_light(vertex, surface), surface.albedo));
    imageStore(gbuffer, this_pixel(), gbuffer_texel(surface, sunlight, motion));
#else
    imageStore(hdr, this_pixel(), vec4(shade_surface(vertex, surface, sunlight), 1.0));
#endif
}
