#version 450 core
// Hands what the rasteriser interpolated to the standard material. The result is lit here, or is left
// in the G-buffer to be lit later.
#include "render/materials/cutout.glsl"
#include "render/materials/interpolated.glsl"
#include "render/materials/to_gbuffer.glsl"

#if defined(NEEDS_NORMAL) && defined(ECLIPSED)
flat in float vertex_sunlight;
#else
const float vertex_sunlight = 1.0;
#endif

#ifdef WRITES_MOTION
in vec3 vertex_motion;
#else
const vec3 vertex_motion = vec3(0.0);
#endif

layout(location = 0) out vec4 result;
#ifdef WRITES_GBUFFER
layout(location = 1) out uvec4 gbuffer_result;
#endif

#ifdef HAS_LOCAL_LIGHTS
#include "render/lighting/lights/local_light.glsl"
#endif
#ifdef WRITES_LAYERS
#include "render/transparency/store.glsl"
#endif

// Returns the colour with premultiplied alpha.
vec4 lit_glass(SurfaceInput vertex, SurfaceOutput surface) {
    vec3 color = shade_surface(vertex, surface, vertex_sunlight);
#if defined(HAS_LOCAL_LIGHTS) && !defined(UNLIT)
    color += local_light_at(BrdfParams(surface.albedo, surface.metallic, surface.roughness), vertex.relative,
                            surface.normal, ivec2(gl_FragCoord.xy));
#endif
    return vec4(color * surface.alpha, surface.alpha);
}

void main() {
    SurfaceInput vertex = interpolated();
#ifdef POINTS
    vertex = spanning_the_maps(vertex);
#endif
#ifdef HAS_HOLES
    if (is_cut_out(vertex, ivec2(gl_FragCoord.xy))) {
        discard;
    }
#endif
    SurfaceOutput surface = hooked_surface(vertex);
    vec3 motion = vertex_motion * gl_FragCoord.w;  // w is 1 over the distance ahead
#if defined(WRITES_LAYERS)
    result = vec4(0.0);
    if (surface.alpha > 0.002) {
        if (finds_layer_depths) {
            insert_layer_depth();
        } else {
            result = store_in_layer(lit_glass(vertex, surface), motion);
        }
    }
#elif defined(TRANSPARENT)
    result = lit_glass(vertex, surface);
#elif defined(WRITES_GBUFFER)
    result = gbuffer_emission(emitted_light(vertex, surface), surface.albedo);
    gbuffer_result = gbuffer_texel(surface, vertex_sunlight, motion);
#else
    result = vec4(shade_surface(vertex, surface, vertex_sunlight), 1.0);
#endif
}
