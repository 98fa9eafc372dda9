// Coloured points in 5 bytes each, as src/compute/point_packer.hpp packs them. A batch of neighbours
// stores the box round them once. Each then needs only its place within that box, in a byte for each
// axis, and its look between the batch's lowest and highest, in 4 bits for each channel.

struct Point {
    vec3 position;
    vec4 look;  // a colour, and a fourth number from 0 to 1
};

struct PointRanges {
    vec3 corner;
    uint lowest_look;
    vec3 size;
    uint highest_look;
};

// Each element of the two arrays has four points, so that an invocation can read four in two loads.
struct PointBatch {
    PointRanges ranges;
    uvec4 words[64];  // x, y and z, and the look's first two channels
    uint bytes[64];   // its last two
};

Point unpack_point(PointRanges ranges, uvec4 words, uint bytes, uint which) {
    uint word = words[which];
    uint byte = bytes >> (8u * which);
    vec4 share = vec4(uvec4(word >> 24, word >> 28, byte, byte >> 4) & 15u) / 15.0;
    return Point(ranges.corner + ranges.size * unpackUnorm4x8(word).xyz,
                 mix(unpackUnorm4x8(ranges.lowest_look), unpackUnorm4x8(ranges.highest_look), share));
}
