#version 450 core
// Finishes the G-buffer, so that later passes can trust every pixel of it. It adds the floor, marks as
// unlit what a shader has lit by itself, and turns depths into distances.
#include "lib/gbuffer.glsl"
#include "lib/image_kernel.glsl"
#include "render/lighting/floor.glsl"
#include "render/materials/surface_hook.glsl"

layout(rgba32ui) uniform writeonly restrict uimage2D gbuffer;
layout(r32f) uniform writeonly restrict image2D distances;
layout(rgba16f) uniform restrict image2D hdr;
uniform sampler2D depths;
uniform float floor_scale;
uniform vec2 eye_on_floor;  // in the pattern's units

vec3 floor_point(vec2 pixel) {
    vec3 ray = ray_through(pixel / view.size);
    return ray * floor_height / min(ray.y, -1e-6);
}

void store_floor() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    vec2 pixel = vec2(this_pixel()) + 0.5;
    vec3 point = floor_point(pixel);
    vec3 dx = floor_point(pixel + vec2(1.0, 0.0)) - point;
    vec3 dy = point - floor_point(pixel - vec2(0.0, 1.0));
    SurfaceOutput surface = SurfaceOutput(floor_color, 1.0, up, 0.0, floor_roughness, vec3(0.0), 1.0);
    surface_hook(SurfaceInput(point, dx, dy, up, vec4(1.0), eye_on_floor + point.xz / floor_scale,
                              dx.xz / floor_scale, dy.xz / floor_scale, vec4(0.0)), surface);
    imageStore(gbuffer, this_pixel(), pack_gbuffer(GBufferSurface(
        surface.albedo, surface.normal, surface.metallic, surface.roughness, surface.occlusion, 1.0, true, true, vec3(0.0))));
    imageStore(hdr, this_pixel(), gbuffer_emission(surface.emission, surface.albedo));
}

void main() {
    if (outside(imageSize(hdr))) {
        return;
    }
    float depth = texelFetch(depths, this_pixel(), 0).r;
    float floor_depth = floor_depth_along(ray_through(this_uv(imageSize(hdr))));
    if (floor_depth > depth) {
        depth = floor_depth;
        store_floor();
    } else if (depth == 0.0 || imageLoad(hdr, this_pixel()).a > -1.0) {
        imageStore(gbuffer, this_pixel(), pack_gbuffer(unlit_gbuffer_surface));
    }
    imageStore(distances, this_pixel(), vec4(depth > 0.0 ? view.near_plane / depth : 1e30));
}
