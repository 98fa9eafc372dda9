// The standard material (Surface in src/render/materials/material.hpp). It is one function that is handed
// its derivatives, so a compute shader can call it as well as a fragment shader.
#include "lib/color.glsl"
#include "lib/lighting.glsl"
#include "lib/material_needs.glsl"
#include "lib/shadow.glsl"
#include "lib/surface.glsl"
#include "lib/surface_maps.glsl"

struct Material {
    vec3 color;
    float metallic;
    float roughness;
    float glow;
    float opacity;
    float cutoff;
    vec3 emission;
    float normal_strength;
    float occlusion_strength;
    float depth;
    float detail_tiles;
};
uniform Material material;
uniform sampler2D albedo_map, finish_map, normal_map, height_map;
uniform sampler2D occlusion_map, emission_map, detail_map, coverage_map;
uniform vec2 albedo_map_size;  // textureSize() would be one more trip to the texture unit
uniform bool receives_shadows;

#include "render/materials/surface_hook.glsl"
#include "render/impostors/surface.glsl"

const SurfaceInput blank_surface_input = SurfaceInput(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec4(1.0),
                                                      vec2(0.0), vec2(0.0), vec2(0.0), vec4(0.0));

// For a whole instance in one pixel, which shows the mean of each map.
SurfaceInput spanning_the_maps(SurfaceInput vertex) {
    vertex.uv_dx = vec2(1.0, 0.0);
    vertex.uv_dy = vec2(0.0, 1.0);
    return vertex;
}

// Returns 0 where the albedo map's texels can be told apart, and 1 where a pixel spans several.
float albedo_remoteness(Lookup at) {
    vec2 dx = at.dx * albedo_map_size, dy = at.dy * albedo_map_size;
    return saturate(0.1 * max(dot(dx, dx), dot(dy, dy)) - 0.225);  // from 1.5 texels to 3.5
}

vec4 albedo_at(Lookup at, vec3 vertex_srgb, float vertex_alpha) {
    vec4 albedo = vec4(material.color * srgb_to_linear(vertex_srgb), material.opacity * vertex_alpha);
#ifdef ALBEDO_MAP
    vec4 texel = look_up(albedo_map, at);
#ifdef COVERAGE_MAP
    // The mipmaps of a cut-out mix in the colour of its holes, and those of its coverage map don't.
    vec4 solid = look_up(coverage_map, at);
    texel.rgb = solid.a > 0.02 ? mix(texel.rgb, solid.rgb / solid.a, albedo_remoteness(at)) : texel.rgb;
#endif
    albedo *= texel;
#endif
#ifdef DETAIL_MAP
    float tiles = material.detail_tiles;
    albedo.rgb *= 2.0 * look_up(detail_map, Lookup(at.uv * tiles, at.dx * tiles, at.dy * tiles)).r;
#endif
    return albedo;
}

BrdfParams brdf_at(Lookup at, vec3 albedo) {
    vec3 factors = vec3(1.0);
#ifdef FINISH_MAP
    factors = look_up(finish_map, at).rgb;
#endif
    return BrdfParams(albedo, material.metallic * factors.b, material.roughness * factors.g);
}

float sky_at(Lookup at) {
#ifdef OCCLUSION_MAP
    return mix(1.0, look_up(occlusion_map, at).r, material.occlusion_strength);
#else
    return 1.0;
#endif
}

vec3 emission_at(Lookup at) {
#ifdef EMISSION_MAP
    return material.emission * look_up(emission_map, at).rgb;
#else
    return material.emission;
#endif
}

// The surface as the material's values and maps have it.
SurfaceOutput standard_surface(SurfaceInput vertex) {
    Lookup at = Lookup(vertex.uv, vertex.uv_dx, vertex.uv_dy);
    vec3 normal = vertex.normal;
#if defined(HEIGHT_MAP) || defined(NORMAL_MAP)
    mat3 axes = image_axes(normal, vertex.relative_dx, vertex.relative_dy, at);
#endif
#ifdef HEIGHT_MAP
    at.uv = parallax(height_map, at, -normalize(vertex.relative) * axes, material.depth);
#endif
#ifdef NORMAL_MAP
    normal = bent_normal(normal_map, at, axes, material.normal_strength);
#endif
    vec4 albedo = albedo_at(at, vertex.color.rgb, vertex.color.a);
    BrdfParams brdf = brdf_at(at, albedo.rgb);
    return SurfaceOutput(albedo.rgb, albedo.a, normal, brdf.metallic, brdf.roughness, emission_at(at), sky_at(at));
}

SurfaceOutput hooked_surface(SurfaceInput vertex) {
    SurfaceOutput surface = standard_surface(vertex);
#ifdef IS_IMPOSTOR
    paint_impostor(vertex, surface);
#endif
#ifdef SURFACE_HOOK
    surface_hook(vertex, surface);
#endif
    return surface;
}

// A surface's own light. A glow is strongest head-on, as if it came from inside, which keeps the
// shape readable.
vec3 emitted_light(SurfaceInput vertex, SurfaceOutput surface) {
#ifdef UNLIT
    return surface.albedo;
#else
    return surface.albedo * material.glow * square(dot(surface.normal, -normalize(vertex.relative))) + surface.emission;
#endif
}

// Forward shading: returns all the light that leaves the point. `sunlight` is below 1 in an eclipse.
vec3 shade_surface(SurfaceInput vertex, SurfaceOutput surface, float sunlight) {
#ifdef UNLIT
    return surface.albedo;
#else
    float sun = dot(surface.normal, environment.sun_direction) > 0.0 ? sunlight : 0.0;
    if (receives_shadows && sun > 0.0) {
        sun *= sunlight_at(vertex.relative, vertex.normal);
    }
    vec3 lit = light(BrdfParams(surface.albedo, surface.metallic, surface.roughness), vertex.relative,
                     surface.normal, sun, surface.occlusion) + emitted_light(vertex, surface);
    return min(lit, 200.0);  // a pin-point glint would make the bloom flash
#endif
}

// The same for the material's own surface, with its alpha.
vec4 shade(SurfaceInput vertex, float sunlight) {
    SurfaceOutput surface = hooked_surface(vertex);
    return vec4(shade_surface(vertex, surface, sunlight), surface.alpha);
}
