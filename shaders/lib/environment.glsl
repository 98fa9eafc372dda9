// The sky, the sun and the fog. The uniform block (UBO) holds a scene's Look, which
// src/render/lighting/look.hpp defines.
#include "lib/math.glsl"

layout(std140, binding = 1) uniform Environment {
    mat4 shadow_from_relative[4];
    vec4 shadow_texel;  // the width of a texel of each shadow map, in world units
    vec3 sun_direction;
    int shadow_regions;
    vec3 sun_color;
    float stars;
    vec3 zenith;
    float fog_density;
    vec3 horizon;
    float fog_base;  // a height, relative to the eye
    vec3 ground;
    float fog_thickness;
} environment;

// The sky as a gradient between the Look's colours. Below the horizon the colour stays that of the
// horizon, so that fog and sky meet without a seam.
vec3 air_gradient(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, environment.sun_direction);
    float low = exp(-max(direction.y, 0.0) * mix(13.0, 6.0, sunward));
    vec3 air = mix(environment.zenith, environment.horizon, low * mix(0.6, 1.0, sunward));
    float halo = 0.07 * exp(12.0 * (sunward - 1.0)) + 0.2 * exp(170.0 * (sunward - 1.0));
    return air + environment.sun_color * halo * mix(0.45, 1.0, low);
}

// Three functions follow, in two versions:
//   air_color()        the sky's colour in a direction, without the sun's disc
//   ambient_light()    the mean light from the hemisphere that `normal` faces
//   reflected_light()  the sky as a surface of this roughness reflects it: the rougher, the blurrier

#ifdef HAS_PREFILTERED_SKY
// Image-based lighting. Each level of this cube map is the sky blurred for one roughness, from 0 to 1.
uniform samplerCube prefiltered_sky;

vec3 reflected_light(vec3 direction, float roughness) {
    return textureLod(prefiltered_sky, direction, roughness * float(textureQueryLevels(prefiltered_sky) - 1)).rgb;
}

// The blur for a roughness of 1 is the cosine lobe, which is also how a matte surface gathers light.
vec3 ambient_light(vec3 normal) {
    return reflected_light(normal, 1.0);
}

vec3 air_color(vec3 direction) {
    return reflected_light(vec3(direction.x, max(direction.y, 0.02), direction.z), 0.0);
}
#else
// These approximate the same from the gradient, and need no texture.
vec3 air_color(vec3 direction) {
    return air_gradient(direction);
}

vec3 ambient_light(vec3 normal) {
    vec3 above = mix(air_color(normalize(vec3(normal.x, 0.25, normal.z))), environment.zenith,
                     0.3 + 0.4 * saturate(normal.y));
    return mix(environment.ground, above, smoothstep(-0.9, 0.7, normal.y));
}

vec3 reflected_light(vec3 direction, float roughness) {
    float blur = 0.03 + roughness;
    vec3 sharp = mix(environment.ground, air_color(direction), smoothstep(-blur, 0.0, direction.y));
    return mix(sharp, ambient_light(direction), roughness);
}
#endif

// Exponential height fog: returns the fraction of a point's light that is lost on its way to the
// eye. The density falls exponentially with height, so it has an exact integral along the ray.
float fog_cover(vec3 relative) {
    float at_eye = min(environment.fog_base / environment.fog_thickness, 20.0);
    float climb = max(relative.y / environment.fog_thickness, at_eye - 20.0);
    float mean = abs(climb) < 1e-2 ? exp(at_eye) : (exp(at_eye) - exp(at_eye - climb)) / climb;
    return 1.0 - exp(-environment.fog_density * mean * length(relative));
}
