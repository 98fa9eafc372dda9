// Splatting, or software rasterisation of particles in a compute shader: an invocation loops over the
// pixels of one small quad. A large quad would keep the other lanes of its warp (subgroup) waiting, so
// large particles are appended to a list that the hardware rasteriser draws.
#include "lib/draw_command.glsl"
#include "render/particles/each.glsl"
#include "render/particles/light.glsl"
#include "render/particles/shade.glsl"

layout(std430) writeonly restrict buffer List { Particle list[]; };
layout(std430) restrict buffer ListCommand { DrawCommand list_command[]; };

uniform sampler2D depths;
uniform ivec2 picture;
uniform uint list_size;
uniform float largest_splat;

// The pixels from `first` up to, but not including, `end`.
struct Rectangle {
    ivec2 first;
    ivec2 end;
};

// What a particle gives to one pixel.
struct Fragment {
    ivec2 at;
    vec4 color;
    float ahead;
    uint slot;
};

// The including kernel defines this, and is passed the `destination` that it gave to splat().
void write_fragment(Fragment fragment, int destination);

uint pixel_index(ivec2 at) {
    return uint(at.y * picture.x + at.x);
}

// Multiples of the square root of 2, modulo 1, are a low-discrepancy sequence: they spread more evenly
// than random numbers do.
uvec3 steps_of(Fragment fragment) {
    return light_steps(fragment.color.rgb, float((page_base + fragment.slot) * 1779033703u >> 8u) / 16777216.0);
}

// Returns the pixels of `within` whose centres lie between two corners.
Rectangle pixels_between(vec2 low, vec2 high, Rectangle within) {
    return Rectangle(ivec2(clamp(ceil(low - 0.5), vec2(within.first), vec2(within.end))),
                     ivec2(clamp(ceil(high - 0.5), vec2(within.first), vec2(within.end))));
}

// Appends a particle to the hardware rasteriser's list. Returns false if the list is full. The
// particle is then splatted after all, which is slower but still correct.
bool hand_over(Particle particle) {
#ifdef WINNERS
    return list_command[0].instance_count < list_size;  // the first pass had room for every one
#else
    uint at = atomicAdd(list_command[0].instance_count, 1u);
    if (at >= list_size) {
        atomicMin(list_command[0].instance_count, list_size);
        return false;
    }
    if (at == 0u) {
        list_command[0].index_count = 6u;
    }
    list[at] = particle;
    return true;
#endif
}

void test_and_write(Fragment fragment, int destination) {
#ifdef DEPTH_TEST
    float scene_depth = texelFetch(depths, fragment.at, 0).r;
    if (view.near_plane / fragment.ahead < scene_depth) {
        return;
    }
#ifdef SOFT
    fragment.color *= soft_edge(fragment.ahead, scene_depth);
#endif
#endif
#ifdef OPAQUE
    if (!(fragment.color.a > 0.0)) {
        return;
    }
#endif
    write_fragment(fragment, destination);
}

void splat(Particle particle, uint slot, Rectangle within, bool may_be_large, int destination) {
    float ahead = distance_ahead(particle.center);
    if (!(ahead > view.near_plane && particle.width > 0.0)) {
        return;
    }
    mat2 half_sides = sides_of(particle) * (0.5 / pixel_at(particle.center));
    vec2 middle = vec2(dot(particle.center, view.right), dot(particle.center, view.up)) / pixel_at(particle.center) + 0.5 * vec2(picture);
#ifdef STRETCH
    vec2 reach = abs(half_sides[0]) + abs(half_sides[1]);
    mat2 to_corner = inverse(half_sides);
#else
    vec2 reach = vec2(half_sides[0].x);
    float to_corner = 1.0 / reach.x;
    // Nearly all of a very large set is at most a pixel wide, and needs no loop.
    if (reach.x < 0.5001) {
        vec2 pixel = floor(middle);
        vec2 corner = to_corner * (pixel + 0.5 - middle);
        if (all(greaterThanEqual(pixel, vec2(within.first))) && all(lessThan(pixel, vec2(within.end))) &&
            max(abs(corner.x), abs(corner.y)) <= 1.0) {
            test_and_write(Fragment(ivec2(pixel), shade_particle(particle.color, look_of(particle), corner), ahead, slot), destination);
        }
        return;
    }
#endif
    Rectangle quad = pixels_between(middle - reach, middle + reach, within);
    if (any(greaterThanEqual(quad.first, quad.end)) ||
        (may_be_large && 2.0 * max(reach.x, reach.y) > largest_splat && hand_over(particle))) {
        return;
    }
    vec3 look = look_of(particle);
    for (int y = quad.first.y; y < quad.end.y; ++y) {
        for (int x = quad.first.x; x < quad.end.x; ++x) {
            vec2 corner = to_corner * (vec2(x, y) + 0.5 - middle);
            if (max(abs(corner.x), abs(corner.y)) <= 1.0) {
                test_and_write(Fragment(ivec2(x, y), shade_particle(particle.color, look, corner), ahead, slot), destination);
            }
        }
    }
}
