// The standard material (Surface in src/render/material.hpp). It is one function that is handed
// its derivatives, so a compute shader can call it as well as a fragment shader.
#include "lib/color.glsl"
#include "lib/lighting.glsl"
#include "lib/shadow.glsl"

struct Material {
    vec3 color;
    float metallic;
    float roughness;
    float glow;
};
uniform Material material;
uniform sampler2D albedo_map;
uniform bool receives_shadows;

struct SurfacePoint {
    vec3 relative;
    vec3 normal;
    vec3 color;  // sRGB
    vec2 uv;
    vec2 uv_dx;
    vec2 uv_dy;
};

vec3 shade(SurfacePoint point) {
    vec3 albedo = material.color * srgb_to_linear(point.color);
#ifdef ALBEDO_MAP
    albedo *= textureGrad(albedo_map, point.uv, point.uv_dx, point.uv_dy).rgb;
#endif
#ifdef UNLIT
    return albedo;
#else
    bool may_be_shadowed = receives_shadows && dot(point.normal, environment.sun_direction) > 0.0;
    float sun = may_be_shadowed ? sunlight_at(point.relative, point.normal) : 1.0;
    Finish finish = Finish(albedo, material.metallic, material.roughness);
    // A glow is strongest head-on, as if it came from inside, which keeps the shape readable.
    float glow = material.glow * square(dot(point.normal, normalize(point.relative)));
    vec3 lit = light(finish, point.relative, point.normal, sun, 1.0) + albedo * glow;
    return min(lit, 200.0);  // a pin-point glint would make the bloom flash
#endif
}
