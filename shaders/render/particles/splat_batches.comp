#version 450 core
// Splats particles that come in batches of neighbours. A work group takes a run of batches, and finds
// the pixels that their boxes cover. If there are none, it never reads the particles. If there are few,
// it splats into a tile in shared memory, whose atomics are far quicker than those of global memory,
// and then passes on each pixel once.
#include "lib/batch.glsl"
#include "render/particles/nearest.glsl"
#include "render/particles/splat.glsl"

#ifndef HAS_BATCHES
// A source that knows nothing of batches may have its particles anywhere.
BatchBox batch_box(uint slot, uint id) {
    return BatchBox(vec3(0.0), mat3(1e18), 0.0);
}

Particle[4] load_four_particles(uint slot, uint id) {
    return Particle[4](particle_in(slot), particle_in(slot + 1u), particle_in(slot + 2u), particle_in(slot + 3u));
}
#endif

uniform uint run_length;

const uint lanes = 256u;
const uint tile_words = 1984u;  // under 8 KiB: the less shared memory, the more groups run at once (occupancy)
const int to_tile = 0, to_picture = 1;

shared uint tile[tile_words];
shared int least[7];  // over the run's boxes: x, y, -x and -y in pixels, and the bits of three floats

struct Run {
    uint first;
    uint end;
    Rectangle pixels;
    int copies;  // of each pixel in the tile; 0 if they don't fit
    float nearest;
    float farthest;
};
Run run;

void add_box(BatchBox box) {
    mat3 axes = mat3(view.right, view.up, view.forward);
    vec3 center = box.center * axes;
    vec3 reach = box_reach(box, axes) + vec3(vec2(0.75 * box.largest), 0.0);
    Rectangle covered = Rectangle(ivec2(0), picture);
    float nearest = max(center.z - reach.z, view.near_plane);
    if (nearest > view.near_plane) {
        mat2 outline = box_outline(center, reach) / view.pixel_size;
        covered = pixels_between(outline[0] + 0.5 * vec2(picture), outline[1] + 0.5 * vec2(picture), covered);
    }
    if (center.z + reach.z > view.near_plane && all(lessThan(covered.first, covered.end))) {
        atomicMin(least[0], covered.first.x);
        atomicMin(least[1], covered.first.y);
        atomicMin(least[2], -covered.end.x);
        atomicMin(least[3], -covered.end.y);
        atomicMin(least[4], floatBitsToInt(nearest));
        atomicMin(least[5], -floatBitsToInt(center.z + reach.z));
        atomicMin(least[6], -floatBitsToInt(box.largest / (nearest * view.pixel_size)));
    }
}

int area_of(Rectangle pixels) {
    return (pixels.end.x - pixels.first.x) * (pixels.end.y - pixels.first.y);
}

void plan_run() {
    uint lane = gl_LocalInvocationID.x;
    run.first = flat_group() * run_length;
    run.end = min(run.first + run_length, counts[page].items);
    if (lane < 7u) {
        least[lane] = 0x7fffffff;
    }
    barrier();
    uint slot = run.first + lane * batch_items;
    if (slot < run.end) {
        add_box(batch_box(slot, page_base + slot));
    }
    barrier();
    bool in_view = least[0] != 0x7fffffff;
    run.end = in_view ? run.end : run.first;
    run.pixels = Rectangle(ivec2(least[0], least[1]), -ivec2(least[2], least[3]));
    run.nearest = intBitsToFloat(least[4]);
    run.farthest = intBitsToFloat(-least[5]);
    bool fits = in_view && area_of(run.pixels) <= int(tile_words) && intBitsToFloat(-least[6]) <= largest_splat;
    run.copies = int(fits);
#ifndef OPAQUE
    // Lanes that add to the same word take turns. So a small tile has a copy of each pixel for each lane.
    run.copies <<= fits ? clamp(findMSB(1024 / area_of(run.pixels)), 0, 5) : 0;
#endif
}

int tile_index(ivec2 at) {
    ivec2 within = at - run.pixels.first;
    return (within.y * (run.pixels.end.x - run.pixels.first.x) + within.x) * run.copies;
}

#ifdef OPAQUE
// A word of the tile has a rough depth, above the particle's place in the run. Only the winner is shaded.
const int place_bits = 13;

void write_fragment(Fragment fragment, int destination) {
    if (destination == to_tile) {
        float nearness = saturate((run.farthest - fragment.ahead) / max(run.farthest - run.nearest, 1e-20));
        uint word = uint(1.0 + 500000.0 * nearness) << place_bits | fragment.slot - run.first;
        atomicMax(tile[tile_index(fragment.at)], word);
        return;
    }
    uvec3 words = pack_nearest(view.near_plane / fragment.ahead, fragment.color.rgb);
    uint first = 3u * pixel_index(fragment.at);
    if (coarse[first] <= (words.r | 1023u)) {
        atomicMax(coarse[first], words.r);
        atomicMax(coarse[first + 1u], words.g);
        atomicMax(coarse[first + 2u], words.b);
    }
}

void pass_on(ivec2 at) {
    uint word = tile[tile_index(at)];
    uint slot = run.first + bitfieldExtract(word, 0, place_bits);
    if (word != 0u) {
        splat(particle_in(slot), slot, Rectangle(at, at + 1), false, to_picture);
    }
}
#else
void write_fragment(Fragment fragment, int destination) {
    uvec3 steps = steps_of(fragment);
    if (destination == to_tile) {
        int copy = int(gl_LocalInvocationID.x) & (run.copies - 1);
        uint old = atomicAdd(tile[tile_index(fragment.at) + copy], pack_fields(steps));
        add_carries(pixel_index(fragment.at), carries_of(old, steps));
    } else {
        add_light(pixel_index(fragment.at), steps);
    }
}

void pass_on(ivec2 at) {
    uvec3 steps = uvec3(0u);
    for (int copy = 0; copy < run.copies; ++copy) {
        steps += unpack_fields(tile[tile_index(at) + copy]);
    }
    add_light(pixel_index(at), steps);
}
#endif

void splat_into_tile(Particle particle, uint slot) {
    if (slot < run.end) {
        splat(particle, slot, run.pixels, false, to_tile);
    }
}

void main() {
    uint lane = gl_LocalInvocationID.x;
    plan_run();
    int area = run.copies > 0 ? area_of(run.pixels) : 0;
    for (int word = int(lane); word < area * run.copies; word += int(lanes)) {
        tile[word] = 0u;
    }
    barrier();

    if (run.copies > 0) {
        for (uint slot = run.first + 4u * lane; slot < run.end; slot += 4u * lanes) {
            Particle four[4] = load_four_particles(slot, page_base + slot);
            splat_into_tile(four[0], slot);
            splat_into_tile(four[1], slot + 1u);
            splat_into_tile(four[2], slot + 2u);
            splat_into_tile(four[3], slot + 3u);
        }
    } else {
        for (uint slot = run.first + lane; slot < run.end; slot += lanes) {
            splat(particle_in(slot), slot, Rectangle(ivec2(0), picture), true, to_picture);
        }
    }
    barrier();

    int width = run.pixels.end.x - run.pixels.first.x;
    for (int pixel = int(lane); pixel < area; pixel += int(lanes)) {
        pass_on(run.pixels.first + ivec2(pixel % width, pixel / width));
    }
}
