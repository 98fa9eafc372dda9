#version 450 core
// Where a screen-space reflection was found, it takes the place of the sky's.
#include "lib/lighting.glsl"
#include "render/lighting/surfaces.glsl"

layout(rgba16f) uniform restrict image2D hdr;
uniform sampler2D reflections;
uniform sampler2D occlusion;

void main() {
    vec4 found = texelFetch(reflections, within_picture(this_pixel()), 0);
    if (outside(imageSize(hdr)) || found.a == 0.0) {
        return;
    }
    GBufferSurface surface = surface_at(this_pixel());
    vec3 point = point_at(this_pixel());
    vec3 ray = normalize(point);
    vec3 sky = reflected_light(reflect(ray, surface.normal), surface.roughness) * surface.occlusion;
#ifdef HAS_OCCLUSION
    sky *= texelFetch(occlusion, this_pixel(), 0).r;
#endif
    vec3 share = mirrored_sky_share(BrdfParams(surface.albedo, surface.metallic, surface.roughness), -dot(ray, surface.normal));
    vec3 change = (found.rgb - sky) * share * found.a * (1.0 - fog_cover(point));
    imageStore(hdr, this_pixel(), vec4(max(imageLoad(hdr, this_pixel()).rgb + change, 0.0), 1.0));
}
