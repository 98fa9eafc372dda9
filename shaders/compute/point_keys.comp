#version 450 core
// Gives each point a sort key: its distance along a Hilbert curve through the cube round them all. That
// curve never jumps, so any stretch of it is compact (Skilling, "Programming the Hilbert Curve", 2004).
// A first run, with FIND_BOUNDS, finds the cube.
#include "compute/point_ranges.glsl"

layout(std430) restrict buffer Extremes { uint extremes[]; };  // the highest x, y, z, -x, -y and -z

#ifdef FIND_BOUNDS
// Only whole numbers have an atomic maximum. These order as the floats do.
uint in_order(float value) {
    uint bits = floatBitsToUint(value);
    return bits >= 0x80000000u ? ~bits : bits | 0x80000000u;
}

void main() {
    find_extremes(loose_point(min(item(), point_count - 1u)));
    uint lane = gl_LocalInvocationID.x;
    if (lane < 3u) {
        atomicMax(extremes[lane], in_order(highest[0].position[lane]));
        atomicMax(extremes[3u + lane], in_order(-lowest[0].position[lane]));
    }
}
#else
layout(std430) writeonly restrict buffer Keys { uint keys[]; };
layout(std430) writeonly restrict buffer Order { uint order[]; };

uniform uint span;  // the key's highest bits keep each run of this many points together

vec3 extreme(uint first) {
    uvec3 ordered = uvec3(extremes[first], extremes[first + 1u], extremes[first + 2u]);
    return uintBitsToFloat(mix(~ordered, ordered & 0x7fffffffu, greaterThanEqual(ordered, uvec3(0x80000000u))));
}

// `cell` has 10 bits on each axis.
uint hilbert_index(uvec3 cell) {
    // Within each eighth of a cube, the curve is a mirrored or turned copy of the whole. Undo those.
    for (uint bit = 512u; bit > 1u; bit /= 2u) {
        for (int axis = 0; axis < 3; ++axis) {
            bool mirrored = (cell[axis] & bit) != 0u;
            uint flipped = (mirrored ? ~0u : cell.x ^ cell[axis]) & (bit - 1u);
            cell.x ^= flipped;
            cell[axis] ^= mirrored ? 0u : flipped;
        }
    }
    // The interleaved bits are now the index's Gray code.
    uint index = 0u;
    for (int bit = 9; bit >= 0; --bit) {
        uvec3 bits = cell >> bit & 1u;
        index = index << 3 | bits.x << 2 | bits.y << 1 | bits.z;
    }
    for (int shift = 1; shift < 32; shift *= 2) {
        index ^= index >> shift;
    }
    return index;
}

void main() {
    if (past_the_end()) {
        return;
    }
    vec3 corner = -extreme(3u);
    vec3 size = extreme(0u) - corner;
    float side = max(max(size.x, size.y), max(size.z, 1e-30));
    uint along = hilbert_index(uvec3(clamp((loose_points[item()].position - corner) / side * 1024.0, 0.0, 1023.0)));
    int span_bits = max(findMSB((point_count - 1u) / span) + 1, 1);
    keys[item()] = bitfieldInsert(along << 2 >> span_bits, item() / span, 32 - span_bits, span_bits);
    order[item()] = item();
}
#endif
