// Metallic-roughness shading under the sun and the sky. The BRDF, which says how much light a surface
// sends from one direction into another, is Lambert's plus a GGX highlight (Walter et al., "Microfacet
// Models for Refraction through Rough Surfaces", 2007).
#include "lib/environment.glsl"

struct BrdfParams {
    vec3 albedo;
    float metallic;
    float roughness;
};

// The share of light that is mirrored grows towards grazing angles (Schlick, 1994).
vec3 fresnel(vec3 head_on, vec3 grazing, float cosine) {
    float away = 1.0 - saturate(cosine);
    return mix(head_on, grazing, square(square(away)) * away);
}

// The GGX highlight, with Hammon's approximation of how the tiny facets hide each other.
float highlight(float n_h, float n_l, float n_v, float roughness) {
    float alpha = max(square(roughness), 0.01);
    float facets = square(alpha / (square(n_h) * (square(alpha) - 1.0) + 1.0)) / pi;
    return facets * 0.5 / max(mix(2.0 * n_l * n_v, n_l + n_v, alpha), 1e-4);
}

// The share of a light from the direction `to_light` that goes to the eye: the BRDF times the cosine.
vec3 brdf_times_cosine(BrdfParams brdf, vec3 normal, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_eye + to_light + 1e-6);
    float n_l = saturate(dot(normal, to_light));
    vec3 glint = fresnel(mix(vec3(0.04), brdf.albedo, brdf.metallic), vec3(1.0), dot(halfway, to_eye)) *
                 highlight(saturate(dot(normal, halfway)), n_l, saturate(dot(normal, to_eye)), brdf.roughness);
    return (brdf.albedo * (1.0 - brdf.metallic) / pi + glint) * n_l;
}

// The share of the sky's light that a surface mirrors.
vec3 mirrored_sky_share(BrdfParams brdf, float n_v) {
    vec3 mirror = mix(vec3(0.04), brdf.albedo, brdf.metallic);
    return fresnel(mirror, max(mirror, 1.0 - brdf.roughness), n_v);
}

// The sky's light that goes to the eye. This is the split-sum approximation: the blurred sky times
// the share that is mirrored (Karis, "Real Shading in Unreal Engine 4", 2013).
vec3 sky_light_to_eye(BrdfParams brdf, vec3 normal, vec3 to_eye) {
    vec3 mirrored = mirrored_sky_share(brdf, saturate(dot(normal, to_eye)));
    vec3 diffuse = brdf.albedo * (1.0 - brdf.metallic);
    vec3 direction = reflect(-to_eye, normal);
#ifdef HAS_PREFILTERED_SKY
    diffuse *= 1.0 - mirrored;  // what is mirrored never enters the surface, so no light is made
    direction = mix(direction, normal, square(brdf.roughness));  // a rough lobe leans to the normal
#endif
    return diffuse * ambient_light(normal) + mirrored * reflected_light(direction, brdf.roughness);
}

// `sun` and `sky` are how much of each reaches the point, from 0 to 1.
vec3 light(BrdfParams brdf, vec3 relative, vec3 normal, float sun, float sky) {
    vec3 to_eye = -normalize(relative);
    return brdf_times_cosine(brdf, normal, to_eye, environment.sun_direction) * environment.sun_color * sun +
           sky_light_to_eye(brdf, normal, to_eye) * sky;
}
