#version 450 core
// Deferred shading: lights each pixel of the G-buffer, by the sun, the sky and the local lights.
#include "lib/lighting.glsl"
#include "lib/noise.glsl"
#include "render/lighting/soft_shadow.glsl"
#include "render/lighting/surfaces.glsl"
#ifdef HAS_LOCAL_LIGHTS
#include "render/lighting/lights/local_light.glsl"
#endif

layout(rgba16f) uniform restrict image2D hdr;
uniform sampler2D occlusion;

float shadow_at(vec3 point, vec3 normal) {
#ifdef SOFT_SHADOWS
    return soft_sunlight_at(point, normal, pixel_noise(this_pixel(), view.noise_frame));
#else
    return sunlight_at(point, normal);
#endif
}

void main() {
    if (outside(imageSize(hdr))) {
        return;
    }
    GBufferSurface surface = surface_at(this_pixel());
    vec4 own_light = imageLoad(hdr, this_pixel());  // see gbuffer_emission()
    vec3 color = own_light.rgb;
    if (surface.lit) {
        BrdfParams brdf = BrdfParams(-own_light.a * surface.albedo, surface.metallic, surface.roughness);
        vec3 point = point_at(this_pixel());
        float sun = dot(surface.normal, environment.sun_direction) > 0.0 ? surface.sunlight : 0.0;
        if (surface.receives_shadows && sun > 0.0) {
            sun *= shadow_at(point, surface.normal);
        }
        float sky = surface.occlusion;
#ifdef HAS_OCCLUSION
        sky *= texelFetch(occlusion, this_pixel(), 0).r;
#endif
        color += light(brdf, point, surface.normal, sun, sky);
#ifdef HAS_LOCAL_LIGHTS
        color += local_light_at(brdf, point, surface.normal, this_pixel());
#endif
        color = min(color, 200.0);  // a pin-point glint would make the bloom flash
    }
    imageStore(hdr, this_pixel(), vec4(color, 1.0));
}
