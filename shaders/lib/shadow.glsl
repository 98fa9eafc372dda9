// Looks up the sun's shadow in shadow maps. Each map covers one region, or cascade. Edges are
// softened by percentage-closer filtering, or PCF (Reeves, Salesin and Cook, "Rendering Antialiased
// Shadows with Depth Maps", 1987).
#include "lib/environment.glsl"

uniform sampler2DArray shadow_depths;      // what both rasterisers drew; 1 is nearest to the sun
uniform sampler2DArrayShadow shadow_maps;  // for the hardware's own comparisons; using it keeps compute out

// The four texels around a corner between texels, as (left, right) of the lower row, then the upper.
vec4 shadow_texels_around(vec2 corner, int region) {
    return textureGather(shadow_depths, vec3(corner / vec2(textureSize(shadow_depths, 0).xy), region)).wzxy;
}

// PCF over a box that is 3 texels wide. It touches 4 x 4 texels, and the outer ones count in part.
float filtered_shadow(vec3 place, int region) {
    vec2 at = (0.5 + 0.5 * place.xy) * vec2(textureSize(shadow_depths, 0).xy) - 0.5;
    vec2 part = fract(at);
    float lit = 0.0;
    for (int y = 0; y < 2; ++y) {
        for (int x = 0; x < 2; ++x) {
            vec2 columns = x == 0 ? vec2(1.0 - part.x, 1.0) : vec2(1.0, part.x);
            vec2 rows = y == 0 ? vec2(1.0 - part.y, 1.0) : vec2(1.0, part.y);
            vec4 depths = shadow_texels_around(floor(at) + 2.0 * vec2(x, y), region);
            lit += dot(step(depths, vec4(place.z)), columns.xyxy * rows.xxyy);
        }
    }
    return lit / 9.0;
}

struct ShadowMapPlace {
    int region;  // -1 if no map has the point
    vec3 place;  // x and y run from -1 to 1 over the map, and z is the depth
    float fade;  // the shadows fade out towards the edge of the last map
};

// Finds the first map that has the point within `border` of its middle, where 1 is its edge.
ShadowMapPlace shadow_map_place(vec3 relative, vec3 normal, float border) {
    for (int region = 0; region < environment.shadow_regions; ++region) {
        // Normal offset bias: stepping off the surface by more than the filter's radius keeps the
        // surface from shadowing itself (shadow acne).
        vec3 lift = (2.0 * normal + environment.sun_direction) * environment.shadow_texel[region];
        vec3 place = (environment.shadow_from_relative[region] * vec4(relative + lift, 1.0)).xyz;
        float edge = max(abs(place.x), abs(place.y));
        bool last = region == environment.shadow_regions - 1;
        if (edge < (last ? 0.99 : border) && place.z <= 1.0 && (last || place.z > 0.0)) {
            return ShadowMapPlace(region, vec3(place.xy, max(place.z, 1e-6)), last ? smoothstep(0.9, 0.99, edge) : 0.0);
        }
    }
    return ShadowMapPlace(-1, vec3(0.0), 1.0);
}

// Returns 1 in full sun and 0 in full shadow.
float sunlight_at(vec3 relative, vec3 normal) {
    ShadowMapPlace found = shadow_map_place(relative, normal, 0.99);
    return found.region < 0 ? 1.0 : mix(filtered_shadow(found.place, found.region), 1.0, found.fade);
}
