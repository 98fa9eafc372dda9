// Adds up the light that a point gets from the local lights in its bins.
#include "lib/lighting.glsl"
#include "render/lighting/lights/lights.glsl"

layout(std430) readonly restrict buffer LocalLights { LocalLight local_lights[]; };
layout(std430) readonly restrict buffer LightBins { uint light_bins[]; };  // the slices, then the tiles

// Returns a bit for each of 32 lights.
uint lights_near(ivec2 pixel, float distance, uint word) {
    ivec2 tile = pixel / light_tile_pixels;
    return light_bins[uint(light_slices + tile.y * light_tile_columns() + tile.x) * light_words + word] &
           light_bins[uint(light_slice_at(distance)) * light_words + word];
}

// Light falls with the square of the distance. The lamp's radius keeps that finite, and a window
// takes it smoothly to 0 at the range (Karis, "Real Shading in Unreal Engine 4", 2013).
vec3 light_from(LocalLight lamp, BrdfParams brdf, vec3 relative, vec3 normal) {
    vec3 to_lamp = lamp.center - relative;
    float squared = max(dot(to_lamp, to_lamp), 1e-12);
    float window = saturate(1.0 - square(squared / square(lamp.range)));
    if (window == 0.0) {
        return vec3(0.0);
    }
    float inverse_distance = inversesqrt(squared);
    brdf.roughness = min(sqrt(square(brdf.roughness) + 0.5 * lamp.radius * inverse_distance), 1.0);  // a larger glint
    return brdf_times_cosine(brdf, normal, -normalize(relative), to_lamp * inverse_distance) * lamp.color *
           square(window) / (squared + square(lamp.radius));
}

vec3 local_light_at(BrdfParams brdf, vec3 relative, vec3 normal, ivec2 pixel) {
    vec3 sum = vec3(0.0);
    float distance = dot(relative, view.forward);
    for (uint word = 0u; word < light_words; ++word) {
        for (uint bits = lights_near(pixel, distance, word); bits != 0u; bits &= bits - 1u) {
            sum += light_from(local_lights[32u * word + uint(findLSB(bits))], brdf, relative, normal);
        }
    }
    return sum;
}
