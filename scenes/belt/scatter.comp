#version 450 core
// Gives each rock its orbit, once. The ring is cut into cells that should hold equally many rocks
// (stratified sampling), and a work group fills one with a batch of neighbours. Both layouts get the
// same rocks.
#include "orbit.glsl"
#include "ring.glsl"
#include "lib/kernel.glsl"

layout(local_size_x = 256) in;
layout(std430) readonly restrict buffer Inside { uint inside[]; };  // the ring's weight within each radius
#ifdef PACKED
layout(std430) writeonly restrict buffer Cells { Cell cells[]; };
layout(std430) writeonly restrict buffer Batches { RockBatch batches[]; };
#else
layout(std430) writeonly restrict buffer Orbits { Orbit orbits[]; };
#endif

uniform uint seed;
uniform uint count;
uniform ivec2 strata;  // how many rings of cells lie side by side, and how many above each other
uniform float rock;
uniform float thickness;
uniform vec2 lane;  // the camera's radius and height

shared uint group_largest;

// Returns the radius within which a `share` of the rocks are, by a binary search.
float radius_at(float share) {
    uint circles = uint(inside.length()) - 1u;
    float weight = share * float(inside[circles]);
    uint found = 0u;
    for (uint stride = circles / 2u; stride > 0u; stride /= 2u) {
        found += float(inside[found + stride]) <= weight ? stride : 0u;
    }
    float within = (weight - float(inside[found])) / float(max(inside[found + 1u] - inside[found], 1u));
    return mix(ring_start, ring_end, (float(found) + within) / float(circles));
}

// Rocks thin out exponentially above and below the ring's plane.
float height_at(float share) {
    return sign(share - 0.5) * thickness * -log(1.0 - 1.99 * abs(share - 0.5));
}

void main() {
    // Cells follow each other up, out and then round. The last batches add one more to some circles.
    // A batch that isn't full would leave its cell thin, so it is spread over the whole ring.
    uint batch = item() / 256u, full_batches = count / 256u, circles = uint(strata.x * strata.y);
    bool is_full = batch < full_batches;
    uint circle = batch % circles;
    uint sectors = is_full ? full_batches / circles + uint(circle < full_batches % circles) : 1u;
    vec2 stratum = vec2(int(circle) / strata.y, int(circle) % strata.y);
    vec2 low = is_full ? stratum / vec2(strata) : vec2(0.0);
    vec2 high = is_full ? (stratum + 1.0) / vec2(strata) : vec2(1.0);
    uint arc = 0xffffffffu / sectors;
    Cell cell = Cell(vec2(radius_at(low.x), radius_at(high.x) - radius_at(low.x)),
                     vec2(height_at(low.y), height_at(high.y) - height_at(low.y)),
                     batch / circles * arc + hash(circle), arc, rock, 0.0);

    // Sizes follow a power law, as in real rubble: each doubling of size is several times as rare.
    Random random = random_for(seed, item());
    float doublings = min(-log2(1.0 - unit(random)) / 2.9, log2(min(40.0, 1.6 / rock)));
    if (gl_LocalInvocationID.x == 0u) {
        group_largest = 0u;
    }
    barrier();
    atomicMax(group_largest, floatBitsToUint(abs(doublings)));
    barrier();
    cell.doublings = uintBitsToFloat(group_largest);

    // A rock that is in the camera's way is placed again. If there is no room, it becomes a small one.
    uint word;
    for (int attempt = 0; attempt < 24; ++attempt) {
        vec2 place = mix(low, high, vec2(unit(random), unit(random)));
        word = packUnorm4x8(vec4((radius_at(place.x) - cell.radii.x) / cell.radii.y, unit(random),
                                 (height_at(place.y) - cell.heights.x) / cell.heights.y,
                                 attempt < 16 ? doublings / max(cell.doublings, 1e-9) : 0.0));
        Orbit orbit = unpack_orbit(cell, word);
        if (distance(vec2(orbit.radius, orbit.height), lane) > orbit.size + 5.0 * rock) {
            break;
        }
    }
#ifdef PACKED
    batches[slot() / 256u].rocks[slot() % 256u] = word;
    if (gl_LocalInvocationID.x == 0u) {
        cells[slot() / 256u] = cell;
    }
#else
    if (!past_the_end()) {
        orbits[slot()] = unpack_orbit(cell, word);
    }
#endif
}
