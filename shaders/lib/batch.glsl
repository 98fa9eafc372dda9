// A batch is 256 instances or particles with consecutive numbers. If they are also neighbours in
// space, one test of a box round them all can stand in for 256 tests.

const uint batch_items = 256u;

struct BatchBox {
    vec3 center;     // relative to the eye
    mat3 half_axes;  // from the centre to three of its sides. The members' centres are all inside
    float largest;   // the greatest `scale` of an instance's Bounds, or the greatest width of a particle
};

// Returns how far a box reaches from its centre along each column of `directions`.
vec3 box_reach(BatchBox box, mat3 directions) {
    return abs(box.half_axes[0] * directions) + abs(box.half_axes[1] * directions) + abs(box.half_axes[2] * directions);
}

// Returns the rectangle that a box covers on a plane at a distance of 1, as its low and high corners.
// The box is along the camera's right, up and forward, and wholly in front of it. Each side looks
// widest from its near or its far end.
mat2 box_outline(vec3 center, vec3 reach) {
    vec2 ends = 1.0 / (center.z + vec2(-reach.z, reach.z));
    vec2 low = center.xy - reach.xy, high = center.xy + reach.xy;
    return mat2(min(low * ends.x, low * ends.y), max(high * ends.x, high * ends.y));
}
