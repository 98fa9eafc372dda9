// Percentage-closer soft shadows (Fernando, 2005). The sun is a disc, so a shadow's edge grows wider
// with the distance from what casts it. A search finds that distance, and PCF blurs by as much.
#include "lib/shadow.glsl"

const float sun_radius = 0.014;      // as an angle. The real sun's is a third of this
const float widest_penumbra = 14.0;  // a radius, in texels

// Point i of a sunflower spiral, which covers the unit disc evenly.
vec2 sunflower(int i, int count, float turn) {
    return circle(2.399963 * float(i) + tau * turn) * sqrt((float(i) + 0.5) / float(count));
}

// How the depth of the receiving surface changes from one texel to the next. A wide filter follows
// this plane, or the surface would shadow itself.
vec2 receiver_slope(vec3 normal, int region, float texels) {
    vec3 seen = mat3(environment.shadow_from_relative[region]) * normal * vec3(1.0, 1.0, 2.0);
    return -seen.xy / max(seen.z, 0.15 * length(seen)) / texels;
}

// `noise` runs from 0 to 1. It turns the spiral, and blends one cascade into the next.
float soft_sunlight_at(vec3 relative, vec3 normal, float noise) {
    ShadowMapPlace found = shadow_map_place(relative, normal, 0.98 - 0.08 * noise);
    if (found.region < 0) {
        return 1.0;
    }
    float texels = float(textureSize(shadow_depths, 0).x);  // the map is as deep as it is wide
    vec2 middle = (0.5 + 0.5 * found.place.xy) * texels;
    vec2 slope = receiver_slope(normal, found.region, texels);

    const int searches = 12;
    vec2 blockers = vec2(0.0);  // the sum of their distances, and their number
    for (int i = 0; i <= searches; ++i) {
        vec2 offset = i == searches ? vec2(0.0) : sunflower(i, searches, noise) * widest_penumbra;
        float gap = texelFetch(shadow_depths, ivec3(clamp(middle + offset, 0.0, texels - 1.0), found.region), 0).r -
                    (found.place.z + dot(slope, offset));
        // Only what is far enough away to hide a part of the sun from here counts.
        blockers += gap * texels * sun_radius > 0.5 * length(offset) ? vec2(gap, 1.0) : vec2(0.0);
    }
    float radius = min(blockers.x / max(blockers.y, 1.0) * texels * sun_radius, widest_penumbra);
    if (radius < 1.5) {
        return mix(filtered_shadow(found.place, found.region), 1.0, found.fade);
    }
    const int taps = 12;
    float lit = 0.0;
    for (int i = 0; i < taps; ++i) {
        vec2 offset = sunflower(i, taps, noise) * radius;
        vec2 part = fract(middle + offset - 0.5);
        vec4 passes = step(shadow_texels_around(floor(middle + offset + 0.5), found.region),
                           vec4(found.place.z + dot(slope, offset) + length(slope)));
        lit += mix(mix(passes.x, passes.y, part.x), mix(passes.z, passes.w, part.x), part.y);
    }
    return mix(lit / float(taps), 1.0, found.fade);
}
