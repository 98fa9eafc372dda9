// The surface at a point on a voxel. The result depends only on the point and the face's packed `look`, so
// every mesher gives the same picture, however it cut the surface into triangles.
#include "lib/color.glsl"
#include "lib/lighting.glsl"
#include "lib/shadow.glsl"
#include "lib/gbuffer.glsl"
#include "cell.glsl"
#include "water.glsl"

uniform sampler2DArray tiles;  // by type; layer 0 is the side of grass, 16 is for the palette
uniform sampler2D palette;
uniform float time;

struct VoxelPoint {
    vec3 relative;
    vec3 world;  // the position in the world, which wraps around
    vec3 dx;     // the position's screen-space derivatives: its change from pixel to pixel
    vec3 dy;
    uint look;
};

vec3 normal_of(uint look) {
    vec3 first = vec3(unpack3(look, 1));
    return normalize(cross(vec3(unpack3(look >> 3, 1)) - first, vec3(unpack3(look >> 6, 1)) - first));
}

// Projects a point onto its face's plane to get texture coordinates. Slopes are mapped like tops.
vec2 tile_plane(vec3 p, vec3 normal) {
    return abs(normal.y) > 0.5 ? p.xz : vec2(abs(normal.x) > 0.5 ? p.z : p.x, -p.y);
}

// Samples a tile: texels are crisp up close, with edges one pixel wide, and mipmapped from afar.
vec3 tile_color(VoxelPoint point, vec3 normal, uint layer) {
    const float texels = 16.0;
    vec2 at = tile_plane(point.world, normal) * texels;
    vec2 dx = tile_plane(point.dx, normal);
    vec2 dy = tile_plane(point.dy, normal);
    vec2 edge = round(at);
    at = edge + clamp((at - edge) / clamp((abs(dx) + abs(dy)) * texels, 1e-3, 1.0), -0.5, 0.5);
    return textureGrad(tiles, vec3(at / texels, layer), 0.7 * dx, 0.7 * dy).rgb;
}

// Interpolates the ambient occlusion of a cell's four corners. A merged face repeats it per cell.
float openness(VoxelPoint point, vec3 normal) {
    vec3 n = abs(normal);
    vec2 at = fract(n.x > 0.9 ? point.world.yz : n.y > 0.9 ? point.world.zx : point.world.xy);
    vec4 dark = vec4(uvec4(point.look) >> uvec4(12, 14, 16, 18) & 3u);
    return 1.0 - 0.24 * mix(mix(dark.x, dark.y, at.x), mix(dark.z, dark.w, at.x), at.y);
}

// A wave has a whole number of crests in 2048 cells, so it has no seam where the world wraps.
float wave(vec2 place, vec2 crests, float phase) {
    return sin(tau * fract(dot(place, crests) / 2048.0) + phase);
}

vec3 rippled(VoxelPoint point) {
    vec2 p = point.world.xz;
    float bend = 2.0 * wave(p, vec2(37.0, -23.0), 0.2 * time);
    vec2 slope = vec2(0.9, 0.4) * wave(p, vec2(310.0, 140.0), bend + 1.3 * time) +
                 vec2(-0.4, 0.8) * wave(p, vec2(-230.0, 470.0), 1.7 * time - bend);
    float calm = 1.0 + 3.0 * (length(point.dx) + length(point.dy));  // flattens distant ripples
    return normalize(vec3(slope * 0.03 / calm, 1.0).xzy);
}

GBufferSurface as_water(GBufferSurface surface, VoxelPoint point) {
    float foam = 1.0 - surface.occlusion;  // along the banks
    surface.roughness = 0.12;
    if (surface.normal.y > 0.9) {
        surface.normal = rippled(point);
#ifdef WRITES_GBUFFER
        if (has_lake && mod(point.world.y + 0.5, 2048.0) < 1.0) {
            float blur = length(point.dx) + length(point.dy);
            foam = max(1.6 * foam, surf(point.world, time, blur));
            surface.albedo = mix(seen_through_water(point.world, normalize(point.relative), time, blur), vec3(0.85), foam);
            surface.roughness = mix(0.06, 0.8, foam);
            surface.metallic = 0.45 * (1.0 - foam);  // which makes the reflections stronger
            return surface;
        }
#endif
    }
    surface.albedo = mix(surface.albedo, vec3(0.4, 0.7, 0.7), foam);
    return surface;
}

// A cell that glows isn't `lit`, and its albedo is its own light.
GBufferSurface voxel_surface(VoxelPoint point) {
    vec3 normal = normal_of(point.look);
    uint type = bits(point.look, 20, 8);
    bool natural = bits(point.look, 28, 4) == 0u;
    uint layer = !natural ? 16u : type == grass && normal.y < 0.5 ? 0u : type;
    float open = openness(point, normal);
    GBufferSurface surface = GBufferSurface(tile_color(point, normal, layer), normal, 0.0, 0.95, open,
                                            mix(open, 1.0, 0.5), true, true, vec3(0.0));
    if (!natural) {
        surface.albedo *= texelFetch(palette, ivec2(type, 0), 0).rgb;
    } else if (type == grass || type == leaves) {  // lush in some places, dry in others
        vec2 p = point.world.xz;
        float dry = wave(p, vec2(11.0, 6.0), 2.0 * wave(p, vec2(-9.0, 23.0), 0.0));
        surface.albedo *= 1.0 + dry * vec3(0.3, 0.08, -0.1);
    } else if (type == water) {
        surface = as_water(surface, point);
    } else if (type == glow) {
        surface.albedo *= 5.0;
        surface.lit = false;
    }
    return surface;
}

// Lights the surface at once, where the frame has no G-buffer.
vec3 shade_voxel(VoxelPoint point, GBufferSurface surface) {
    if (!surface.lit) {
        return surface.albedo;
    }
    vec3 normal = normal_of(point.look);
    float sun = dot(normal, environment.sun_direction) > 0.0 ? surface.sunlight * sunlight_at(point.relative, normal) : 0.0;
    return min(light(BrdfParams(surface.albedo, 0.0, surface.roughness), point.relative, surface.normal, sun, surface.occlusion), 40.0);
}
