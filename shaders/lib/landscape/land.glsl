// The shape of a host::Landscape. HeightMap::at() gives the same numbers on the CPU.

uniform sampler2D height_map_of_land;
uniform vec2 land_middle;
uniform float land_spacing;
uniform float mountains_from;

struct LandPoint {
    float height;
    vec2 slope;   // along x and z
    float woods;  // from 0 in the open to 1 deep in a forest
};

// The texture unit blends in only 256 steps, which would show as stairs. So heights are blended here.
vec4 land_texel(vec2 at) {
    const float side = 512.0;
    vec4 corners = textureGather(height_map_of_land, (floor(at) + 1.0) / side);
    vec2 rows = mix(corners.wx, corners.zy, fract(at.x));
    return vec4(mix(rows.x, rows.y, fract(at.y)), textureLod(height_map_of_land, (at + 0.5) / side, 0.0).yzw);
}

// Far away, an enlarged copy of the hills makes mountains.
LandPoint land_at(vec2 place) {
    vec2 texel = (place - land_middle) / land_spacing;
    vec4 land = land_texel(texel);
    float rise = smoothstep(1.0, 3.0, distance(place, land_middle) / mountains_from);
    if (rise > 0.0) {
        land += rise * (vec4(7.0, 1.61, 1.61, 0.0) * land_texel(0.23 * texel + 100.0) + vec4(260.0, 0.0, 0.0, 0.0));
    }
    return LandPoint(land.x, land.yz, land.w);
}

vec3 normal_of(LandPoint land) {
    return normalize(vec3(-land.slope.x, 1.0, -land.slope.y));
}

// From 0 where plants grow, to 1 on bare rock, where it is too steep for them.
float bareness(LandPoint land) {
    return smoothstep(0.5, 0.7, length(land.slope));
}
