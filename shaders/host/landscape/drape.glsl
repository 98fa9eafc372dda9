// The deform hook that drapes a flat tile over the land.
#include "lib/deform.glsl"
#include "lib/landscape/land.glsl"

Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
    vec4 tile = instance.data;
    LandPoint land = land_at(tile.xz + tile.w * vertex.position.xz);
    vertex.position.y += (land.height - tile.y) / tile.w;
    vertex.normal = normal_of(land);
    return vertex;
}
