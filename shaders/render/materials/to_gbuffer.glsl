// The standard material, for deferred shading.
#include "lib/gbuffer.glsl"
#include "lib/material.glsl"

uvec4 gbuffer_texel(SurfaceOutput surface, float sunlight, vec3 motion) {
#ifdef UNLIT
    GBufferSurface texel = unlit_gbuffer_surface;
    texel.motion = motion;
    return pack_gbuffer(texel);
#else
    return pack_gbuffer(GBufferSurface(surface.albedo, surface.normal, surface.metallic, surface.roughness,
                                       surface.occlusion, sunlight, true, receives_shadows, motion));
#endif
}
