#version 450 core
// Projects each copy of each splat to an ellipse on the screen, and gives it a key to sort by. The
// projection is that of Zwicker et al., "EWA Splatting", 2002.
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"
#include "lib/quaternion.glsl"
#include "render/gaussians/bins.glsl"
#include "render/gaussians/ellipse.glsl"
#ifdef DEGREE
#include "render/gaussians/harmonics.glsl"
#endif

layout(local_size_x = 128) in;

// src/model/splats/splats.hpp has the same struct.
struct Splat {
    vec3 position;
    float opacity;
    vec3 scale;
    vec4 rotation;
    vec3 color;
};

layout(std430) readonly restrict buffer Splats { Splat splats[]; };
#ifdef DEGREE
layout(std430) readonly restrict buffer Harmonics { PackedHarmonics harmonics[]; };
#endif
layout(std430) readonly restrict buffer Copies { mat3x4 copies[]; };
layout(std430) writeonly restrict buffer Keys { uint keys[]; };
layout(std430) writeonly restrict buffer Order { uint order[]; };
layout(std430) restrict buffer Command { DrawCommand commands[]; };
layout(rgba32ui) uniform writeonly uimage2D ellipses;

uniform uint stored;
uniform uint copy_count;
uniform uint spare_entries;
uniform float shrink;

shared uint in_view;
shared uint extra_entries[bin_levels];

// Returns the covariance on the screen, as (xx, xy, yy). `axes` are the splat's, and `seen` is its
// centre along the camera's right, up and forward.
vec3 covariance_on_screen(mat3 axes, vec3 seen) {
    // Perspective isn't linear, but its derivative at the centre is close enough for a small splat.
    vec2 edge = 1.3 * vec2(view.half_width, view.half_height);
    vec2 slope = clamp(seen.xy / seen.z, -edge, edge);
    float pixels = 1.0 / (seen.z * view.pixel_size);
    vec3 along_x = pixels * (view.right - slope.x * view.forward) * axes;
    vec3 along_y = pixels * (view.up - slope.y * view.forward) * axes;

    // A blur of half a pixel keeps a thin splat from falling between the pixels.
    return vec3(dot(along_x, along_x) + 0.3, dot(along_x, along_y), dot(along_y, along_y) + 0.3);
}

// An ellipse's axes are the eigenvectors of its covariance, and their variances the eigenvalues.
void set_shape(inout Ellipse ellipse, vec3 covariance) {
    float mean = 0.5 * (covariance.x + covariance.z);
    float lean = 0.5 * (covariance.x - covariance.z);
    float spread = length(vec2(lean, covariance.y));
    ellipse.sigmas = min(sqrt(max(mean + vec2(spread, -spread), 0.3)), 4096.0);
    vec2 axis = lean >= 0.0 ? vec2(spread + lean, covariance.y) : vec2(covariance.y, spread - lean);
    ellipse.axis = spread > 1e-6 ? normalize(axis) : vec2(1.0, 0.0);
    vec2 along = ellipse.axis * ellipse.sigmas.x, across = ellipse.axis.yx * ellipse.sigmas.y;
    ellipse.reach = visible_sigmas(ellipse.color.a) * sqrt(along * along + across * across);
    ellipse.reach = unpackHalf2x16(packHalf2x16(ellipse.reach));  // just as the others will read it
}

bool covers_a_pixel(Ellipse ellipse) {
    vec2 first = max(ceil(ellipse.center - ellipse.reach - 0.5), 0.0);
    vec2 last = min(floor(ellipse.center + ellipse.reach - 0.5), view.size - 1.0);
    return all(lessThanEqual(first, last)) && ellipse.color.a >= faintest;
}

void count_entries(Ellipse ellipse) {
    for (int level = finest_level; level < bin_levels; ++level) {
        uint entries = bin_count(bins_under(ellipse.center, ellipse.reach, level));
        if (entries == 1u) {
            break;
        }
        if (extra_entries[level] <= spare_entries) {  // so that the sum can't overflow
            atomicAdd(extra_entries[level], entries - 1u);
        }
    }
}

// Returns the distance ahead of the eye, or 0 for a splat that isn't seen.
float project_copy(Splat splat, mat3 axes, mat3x4 rows, uint number) {
    mat3 turn = transpose(mat3(rows));
    vec3 relative = vec4(splat.position, 1.0) * rows - view.eye;
    vec3 seen = relative * mat3(view.right, view.up, view.forward);
    if (!(seen.z > 4.0 * view.near_plane && seen.z < 1e12)) {
        return 0.0;
    }
    Ellipse ellipse;
    ellipse.center = seen.xy / (seen.z * view.pixel_size) + 0.5 * view.size;
    ellipse.depth = view.near_plane / seen.z;
    ellipse.color = vec4(splat.color, splat.opacity);
#ifdef OUTLINES
    ellipse.color.a = step(0.1, splat.opacity);
#endif
    vec3 covariance = covariance_on_screen(turn * axes, seen);
    set_shape(ellipse, covariance);
    if (!(covariance.x + covariance.z < 1e18) || !covers_a_pixel(ellipse)) {
        return 0.0;
    }
#ifdef DEGREE
    ellipse.color.rgb += harmonics_towards(harmonics[slot()], normalize(relative * turn));
#endif
    ellipse.color.rgb = clamp(ellipse.color.rgb, 0.0, 8.0);
    imageStore(ellipses, texel_of(number, 0), first_texel(ellipse));
    imageStore(ellipses, texel_of(number, 1), second_texel(ellipse));
    count_entries(ellipse);
    return seen.z;
}

void project_copies() {
    Splat splat = splats[slot()];
    mat3 axes = transpose(rotation_rows(splat.rotation));
    for (int i = 0; i < 3; ++i) {
        axes[i] *= splat.scale[i] * (1.0 - shrink);
    }
    uint seen = 0u;
    for (uint copy = 0u; copy < copy_count; ++copy) {
        uint number = copy * stored + item();
        float distance = project_copy(splat, axes, copies[copy], number);
        keys[number] = ~floatBitsToUint(distance);  // the farthest first, and the unseen last
        order[number] = number;
        seen += uint(distance > 0.0);
    }
    atomicAdd(in_view, seen);
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    if (lane < bin_levels) {
        extra_entries[lane] = in_view = 0u;
    }
    barrier();
    if (!past_the_end()) {
        project_copies();
    }
    barrier();
    if (lane == 0u) {
        commands[0].index_count = 6u;
        atomicAdd(commands[0].instance_count, in_view);
    }
    if (lane < bin_levels && extra_entries[lane] > 0u &&
        atomicAdd(crowding[lane], extra_entries[lane]) + extra_entries[lane] > spare_entries) {
        atomicOr(crowding[bin_levels], 1u << lane);
    }
}
