#version 450 core
// Shows what one pass has made. The numbers are those of PassView in src/render/frame/effects.hpp.
#include "lib/color.glsl"
#include "lib/heat.glsl"
#include "lib/shadow.glsl"
#include "render/lighting/surfaces.glsl"
#ifdef HAS_LOCAL_LIGHTS
#include "render/lighting/lights/local_light.glsl"
#endif

layout(rgba16f) uniform writeonly restrict image2D hdr;
uniform sampler2D source;  // the target of the pass that is shown
uniform bool has_source;
uniform int shown;

vec3 cascade_color(vec3 point, vec3 normal) {
    const uint colors[5] = uint[](0x909090u, 0xff6a5eu, 0x63e06bu, 0x5a9cffu, 0xffd84du);
    float sun = sunlight_at(point, normal) * saturate(4.0 * dot(normal, environment.sun_direction));
    return srgb_to_linear(hex(colors[shadow_map_place(point, normal, 0.99).region + 1])) * mix(0.12, 1.0, sun);
}

// A faint shading, from 0 to 0.2, so that a view with few colours can still be made out.
float relief(GBufferSurface surface) {
    return surface.lit ? 0.1 + 0.1 * dot(surface.normal, environment.sun_direction) : 0.0;
}

// Grey is still. Red grows with motion to the right, and green with motion upwards.
// A little blue shows the shapes.
vec3 motion_color(GBufferSurface surface) {
    vec2 pixels = -pixels_moved(this_pixel(), surface.motion);
    return srgb_to_linear(vec3(0.5 + 0.5 * pixels / (1.0 + length(pixels)), 0.5 + relief(surface)));
}

// The prefiltered sky all around, in a band for each roughness from 0 to 1.
vec3 sky_bands() {
    vec2 uv = this_uv(ivec2(view.size));
    float band = floor((1.0 - uv.y) * 4.0);
    vec2 height = circle(mix(-0.3, 0.9, fract(4.0 * uv.y)));
    return reflected_light(vec3(circle(tau * uv.x) * height.x, height.y).xzy, band / 3.0);
}

float lights_here() {
    uint count = 0u;
#ifdef HAS_LOCAL_LIGHTS
    for (uint word = 0u; word < light_words; ++word) {
        count += uint(bitCount(lights_near(this_pixel(), distance_at(this_pixel()), word)));
    }
#endif
    return float(count);
}

vec3 shown_color() {
    GBufferSurface surface = surface_at(this_pixel());
    vec4 texel = has_source ? texelFetch(source, this_pixel(), 0) : vec4(0.0);
    switch (shown) {
    case 1: return surface.albedo;
    case 2: return surface.lit ? srgb_to_linear(0.5 + 0.5 * surface.normal) : vec3(0.0);
    case 3: return motion_color(surface);
    case 4: return vec3(has_source ? texel.r : 1.0);
    case 5: return surface.lit ? cascade_color(point_at(this_pixel()), surface.normal) : vec3(0.0);
    case 6: return sky_bands();
    case 7: return heat(log2(1.0 + lights_here()) / 9.0);
    case 8: return texel.rgb * texel.a;
    case 9: return heat(texel.a / 5.0);
    default: return heat(log2(max(texel.z, 1.0)) / 7.0) * 0.8 + 0.2 * relief(surface);
    }
}

void main() {
    if (!outside(imageSize(hdr))) {
        imageStore(hdr, this_pixel(), vec4(shown_color(), 1.0));
    }
}
