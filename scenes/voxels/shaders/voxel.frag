#version 450 core
// Shades a voxel and highlights the brush. With DEBUG_VIEW, it also shows the mesh's wireframe.
// With SMALL_FACES, it covers the picture, and shades what small_faces.comp has left in each pixel.
#include "lib/view.glsl"
#include "chunk_place.glsl"
#include "material.glsl"
#include "nearest_face.glsl"

#if !defined(SMALL_FACES) || defined(DEBUG_VIEW)
in vec3 in_chunk;
flat in uvec2 flat_face;
#endif

uniform vec4 brush;  // a ball, relative to the eye

layout(location = 0) out vec4 result;
#if defined(WRITES_GBUFFER) && !defined(DEBUG_VIEW)
layout(location = 1) out uvec4 gbuffer_result;
#endif

#ifdef DEBUG_VIEW
in vec3 corner_weights;

uniform int show;  // in the order of voxels::View
uniform float cut_distance;

// Returns 1 where any of the distances is within about a pixel of 0, which draws lines.
float lines(vec3 distances, vec3 per_pixel) {
    vec3 pixels = distances / max(per_pixel, 1e-6);
    return 1.0 - smoothstep(0.3, 1.2, min(pixels.x, min(pixels.y, pixels.z)));
}

vec3 debug_view(vec3 color, VoxelPoint point) {
    const int chunks = 2, cut_away = 3;
    float wires = lines(corner_weights, fwidth(corner_weights));
    if (show == chunks) {
        vec3 across = step(0.9, abs(normal_of(point.look))) * 99.0;  // a face may lie in a border
        float border = lines(min(in_chunk, float(side) - in_chunk) + across, 1.5 * (abs(point.dx) + abs(point.dy)));
        vec3 tint = unpackUnorm4x8(flat_face.y * 2654435769u).gba;
        return mix(color * (0.5 + tint), vec3(2.0, 0.9, 0.1), border);
    }
    if (show == cut_away && dot(point.relative, view.forward) < cut_distance) {
        discard;
    }
    return mix(gl_FrontFacing ? color : vec3(0.1, 0.16, 0.3) * (1.2 - 0.5 * normal_of(point.look).x), vec3(0.01), 0.8 * wires);
}
#endif

#ifdef SMALL_FACES
uniform usampler2DArray nearest_faces;

// The stored depth is only rough. But a face's plane goes through whole cells, so rounding finds it
// exactly, and the point is where the pixel's ray meets it.
VoxelPoint this_point() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec3 words = uvec3(texelFetch(nearest_faces, ivec3(pixel, 0), 0).r);
    if (words.x == 0u) {
        discard;
    }
    words.yz = uvec2(texelFetch(nearest_faces, ivec3(pixel, 1), 0).r, texelFetch(nearest_faces, ivec3(pixel, 2), 0).r);
    uint look = unpack_look(words);
    vec3 normal = round(normal_of(look));
    vec3 ray = ray_through(gl_FragCoord.xy / view.size);
    float rough = unpack_distance(words);
    float facing = min(dot(normal, ray), -1e-4);
    float off_plane = dot(normal, eye_from_middle + rough * ray);
    float ahead = rough - clamp((off_plane - round(off_plane)) / facing, -0.5, 0.5);
    gl_FragDepth = view.near_plane / ahead;

    mat2x3 steps = mat2x3(view.right, view.up) * (ahead * view.pixel_size);
    steps -= outerProduct(ray, normal * steps / facing);
    return VoxelPoint(ahead * ray, mod(vec3(middle_chunk * side & 2047) + eye_from_middle + ahead * ray, 2048.0), steps[0], steps[1], look);
}
#else
VoxelPoint this_point() {
    return VoxelPoint(chunk_corner(flat_face.y) + in_chunk - eye_from_middle,
                      vec3(unpack3(flat_face.y, 8) * side & 2047) + in_chunk, dFdx(in_chunk), dFdy(in_chunk), flat_face.x);
}
#endif

void main() {
    VoxelPoint point = this_point();
    GBufferSurface surface = voxel_surface(point);
    // A face that is seen edge-on has no finite derivatives.
    surface.albedo = any(isnan(surface.albedo)) ? vec3(0.0) : surface.albedo;
    vec3 highlight = vec3(0.0);
    if (brush.w > 0.0) {
        vec3 to_middle = floor(point.world - 0.02 * normal_of(point.look)) + 0.5 - point.world;
        bool marked = distance(point.relative + to_middle, brush.xyz) < brush.w;
        highlight = marked ? 0.3 * surface.albedo + vec3(0.22, 0.18, 0.06) : highlight;
    }
#if defined(WRITES_GBUFFER) && !defined(DEBUG_VIEW)
    result = gbuffer_emission(surface.lit ? highlight : highlight + surface.albedo, surface.albedo);
    gbuffer_result = pack_gbuffer(surface);
#else
    vec3 color = shade_voxel(point, surface);
    color = any(isnan(color)) ? vec3(0.0) : color + highlight;
#ifdef DEBUG_VIEW
    color = debug_view(color, point);
    gl_FragDepth = gl_FragCoord.z * (gl_FrontFacing ? 1.0 : 0.9999);  // hidden faces z-fight
#endif
    result = vec4(color, 1.0);
#endif
}
