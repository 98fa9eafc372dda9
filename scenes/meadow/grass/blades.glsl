// The grass's instance hook. It makes a blade from nothing but its tile and its number in that tile.
#include "scenes/meadow/wind.glsl"
#include "lib/instance.glsl"
#include "lib/kernel.glsl"
#include "lib/landscape/colors.glsl"
#include "lib/quaternion.glsl"

layout(std430) readonly restrict buffer Tufts { ivec4 tufts[]; };

uniform uint seed;
uniform float densest;
uniform float falloff;
uniform float reach;
uniform vec4 parting;  // where the pointer is, and in w how far it parts the grass

const float tile_side = 4.0;
const uint tuft_blades = 64u;

struct Blade {
    vec3 root;
    float height;    // 0 if it isn't there
    float sparseness;  // how many blades it stands for
    vec2 outward;    // from the middle of its clump
    float clump;     // a random number that its clump shares
    bool is_flower;
    LandPoint land;
    Random random;
};

Blade blade_at(uint slot) {
    ivec4 tuft = tufts[(page_base + slot) / tuft_blades];
    uint number = uint(tuft.z) + slot % tuft_blades;
    Blade blade;
    blade.random = random_for(seed + hash(uint(tuft.x) + 7919u * uint(tuft.y)), number);
    vec2 place = tile_side * (vec2(tuft.xy) + vec2(unit(blade.random), unit(blade.random)));

    // Blades gather in clumps, and lean out of them.
    vec2 cell = floor(2.0 * place + 0.8 * sin(3.1 * place.yx));
    blade.clump = cell_noise(cell);
    blade.outward = 2.0 * place + 0.8 * sin(3.1 * place.yx) - cell - 0.5;
    place -= 0.17 * blade.outward;
    blade.land = land_at(place);
    blade.root = vec3(place.x, blade.land.height, place.y);

    // A tile's blades always come in the same order, and fewer of them are wanted farther away. The
    // last few are shorter, so a blade grows out of the ground as the eye nears, and never pops up.
    float away = distance(blade.root, view.eye);
    blade.sparseness = 1.0 + square(away / falloff);
    float wanted = tile_side * tile_side * densest / blade.sparseness;
    float grown = saturate(5.0 * (1.0 - float(number) / wanted)) * saturate(4.0 * (1.0 - away / reach));
    blade.sparseness *= 800.0 / densest;

    float lush = noise_and_slope(0.11 * place + 40.0).x;
    blade.is_flower = unit(blade.random) < 0.05 * smoothstep(0.05, 0.35, noise_and_slope(0.07 * place - 9.0).x) + 0.005 - blade.land.woods;
    blade.height = (0.42 + 0.3 * lush + 0.22 * blade.clump) * (blade.is_flower ? between(blade.random, 1.0, 1.25) : between(blade.random, 0.55, 1.1));
    blade.height *= float(tuft.w) * grown * (1.0 - bareness(blade.land)) * (1.0 - 0.5 * blade.land.woods);
    return blade;
}

#define HAS_BOUNDS_HOOK
Bounds bounds_hook(uint slot, float time) {
    Blade blade = blade_at(slot);
    if (blade.height < 0.005) {
        return Bounds(-view.forward, 0.0, 0u);  // behind the eye, so it is culled
    }
    float pixels = blade.height / (view.pixel_size * distance(blade.root, view.eye));
    uint shape = blade.is_flower ? (pixels > 40.0 ? 3u : 4u) : pixels > 70.0 ? 0u : pixels > 16.0 ? 1u : 2u;
    return Bounds(blade.root - view.eye, blade.height, shape);
}

vec3 petal_color(vec2 place, inout Random random) {
    const uint petals[5] = uint[](0xfff8ecu, 0xffd21eu, 0xf23c28u, 0xfff8ecu, 0x9a7cf0u);
    return hex(petals[uint(clamp(2.5 + 5.0 * noise_and_slope(0.045 * place + 3.0).x + between(random, -0.8, 0.8), 0.0, 4.9))]);
}

// `data` gets where the tip leans to, and the vector across the blade, both in heights.
Instance instance_hook(uint slot, float time) {
    Blade blade = blade_at(slot);
    float gust = wind * gust_at(blade.root.xz, time);
    float flutter = sin(time * between(blade.random, 3.0, 6.0) + tau * unit(blade.random));
    vec2 lean = 0.7 * blade.outward + 0.3 * circle(tau * unit(blade.random));
    lean += downwind * (0.1 * wind + 0.65 * gust) + flutter * (0.03 * wind + 0.09 * gust) * circle(tau * blade.clump);
    lean *= blade.is_flower ? 0.5 : 1.0;

    vec2 from_pointer = (blade.root.xz - parting.xz) / max(parting.w, 1e-6);
    lean += 5.0 * normalize(from_pointer + 1e-6) * square(saturate(1.0 - length(from_pointer)));
    lean *= 0.97 * inversesqrt(0.6 + dot(lean, lean));

    // Far blades are fewer and wider, so the ground stays as well covered.
    float half_width = min(0.006 * pow(blade.sparseness, 0.55) / max(blade.height, 0.2), 0.22);
    vec2 across = half_width * rotate(normalize(lean + 1e-6), 1.57 + between(blade.random, -0.9, 0.9));

    // Bent grass shows its paler side, which is what lets the eye follow a gust.
    vec3 color = turf_color(blade.root.xz, blade.land) * (0.88 + 0.16 * blade.clump + 0.1 * unit(blade.random));
    color = mix(color, hex(0xd6e09au), 0.3 * min(gust, 1.0));
    return Instance(compose(blade.root - view.eye, mat3(1.0), vec3(blade.height)),
                    vec4(blade.is_flower ? petal_color(blade.root.xz, blade.random) : color, blade.is_flower ? 0.0 : 1.0), 1.0,
                    vec4(lean, across));
}
