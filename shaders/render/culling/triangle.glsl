// What the hardware does between a vertex shader and a fragment shader, for the compute rasteriser:
// it interpolates a triangle's vertices at a pixel.
#include "lib/material.glsl"
#include "render/culling/mesh.glsl"
#include "render/culling/point.glsl"
#include "render/materials/vertex_colors.glsl"

// Each matrix has a column for each corner.
struct PlacedTriangle {
    mat3 relatives;
    mat3 normals;  // in the mesh's own space
    mat3x4 colors;
    mat3x2 uvs;
};

PlacedTriangle place_triangle(Instance instance, Bin bin, uint triangle) {
    PlacedTriangle placed;
    for (uint i = 0u; i < 3u; ++i) {
        Vertex vertex = corner_of(bin, triangle, i, instance, view.time);
        placed.relatives[i] = transform_point(instance.rows, vertex.position);
        placed.normals[i] = vertex.normal;
        placed.colors[i] = vec4(color_to_blend(vertex.color.rgb), vertex.color.a);
        placed.uvs[i] = vertex.uv;
    }
    return placed;
}

// `here` are the pixel's barycentric coordinates, which say how much each corner counts. `dx` and
// `dy` are how they change from this pixel to the next.
SurfaceInput interpolate_triangle(PlacedTriangle corners, Instance instance, bool front_facing,
                                  vec3 here, vec3 dx, vec3 dy) {
    vec3 normal = normalize(transform_normal(instance.rows, corners.normals * here));
    mat3 edges = corners.relatives - mat3(corners.relatives[0], corners.relatives[0], corners.relatives[0]);
    vec4 color = corners.colors * here;
    color = vec4(blended_color(color.rgb), color.a) * instance.color;
    return SurfaceInput(corners.relatives * here, edges * dx, edges * dy, front_facing ? normal : -normal,
                        color, corners.uvs * here, corners.uvs * dx,
                        corners.uvs * dy, instance.data);
}

// The surface of an instance that is drawn as a point.
SurfaceInput point_surface(Bin bin, Instance instance) {
    Vertex mean = unpack(vertices[indices[bin.first_index]]);
    SurfaceInput vertex = blank_surface_input;
    vertex.relative = origin_of(instance.rows);
    vertex.normal = point_normal(vertex.relative);
    vertex.color = mean.color * instance.color;
    vertex.uv = mean.uv;
    vertex.data = instance.data;
    return spanning_the_maps(vertex);
}
