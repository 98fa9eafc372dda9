#version 450 core
// Fills in behind the opaque draws with the floor and the sky, and lays fog over everything.
#include "lib/image_kernel.glsl"
#include "lib/lighting.glsl"
#include "lib/shadow.glsl"
#include "lib/stars.glsl"
#include "render/lighting/floor.glsl"
#include "render/lighting/sky/fog.glsl"

layout(rgba16f) uniform restrict image2D hdr;
uniform sampler2D depths;
uniform bool has_background;
uniform vec3 background;

vec3 sky(vec3 ray) {
    float disc = 1.0 - smoothstep(0.012, 0.016, distance(ray, environment.sun_direction));
    vec3 color = clear_sky(ray, view.pixel_size) + environment.sun_color * disc * 12.0;
    color += environment.stars > 0.0 ? environment.stars * starlight(ray) : vec3(0.0);
#ifdef CLOUDS
    vec4 clouds = clouds_along(ray, view.pixel_size, view.time);
    color = mix(color, clouds.rgb, clouds.a);
#endif
    return color;
}

vec3 lit_floor(vec3 relative) {
#ifdef FLOOR_IS_LIT
    return imageLoad(hdr, this_pixel()).rgb;
#else
    const vec3 up = vec3(0.0, 1.0, 0.0);
    return light(BrdfParams(floor_color, 0.0, floor_roughness), relative, up, sunlight_at(relative, up), 1.0);
#endif
}

void main() {
    if (outside(imageSize(hdr))) {
        return;
    }
    vec3 ray = ray_through(this_uv(imageSize(hdr)));
    float depth = texelFetch(depths, this_pixel(), 0).r;
    float floor_depth = floor_depth_along(ray);

    vec3 color;
    if (floor_depth > depth) {
        vec3 relative = ray * view.near_plane / floor_depth;
        color = fogged(lit_floor(relative), relative);
    } else if (depth == 0.0) {
        color = has_background ? background : sky(normalize(ray));
    } else if (environment.fog_density > 0.0) {
        color = fogged(imageLoad(hdr, this_pixel()).rgb, ray * view.near_plane / depth);
    } else {
        return;
    }
    imageStore(hdr, this_pixel(), vec4(color, 1.0));
}
