// A rock's circular orbit round the planet, and how layout=packed stores it.
#include "lib/random.glsl"

struct Orbit {
    float radius;
    uint start;  // the angle at time 0, in 2^32nds of a turn, so that it wraps by itself
    float height;
    float size;  // the rock's radius
};

// The part of the ring that a batch of 256 rocks starts in.
struct Cell {
    vec2 radii;  // the least, and how much more the greatest is
    vec2 heights;
    uint start;
    uint arc;
    float smallest;
    float doublings;  // from the smallest rock's size to the largest's
};

// Each rock is a byte for each of its radius, angle, height and size, within the cell's ranges. The
// cells have a buffer of their own, so that culling reads them without skipping over rocks.
struct RockBatch {
    uint rocks[256];
};

Orbit unpack_orbit(Cell cell, uint rock) {
    vec4 share = unpackUnorm4x8(rock);
    // The angle's lowest byte is far too fine to see, and chooses the rock's shape.
    uint start = (cell.start + bitfieldExtract(rock, 8, 8) * (cell.arc >> 8) & ~255u) | rock * 2654435769u >> 24;
    return Orbit(fma(share.x, cell.radii.y, cell.radii.x), start, fma(share.z, cell.heights.y, cell.heights.x),
                 cell.smallest * exp2(share.w * cell.doublings));
}
