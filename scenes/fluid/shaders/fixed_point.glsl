// Core OpenGL has atomic sums of integers only. So mass and momentum are counted in small steps
// (fixed point). Integers also add up to the same in any order, which floats don't.
const float steps_in_one = 262144.0;

// In cells for each substep. A particle that skipped cells would pass through things.
const float fastest = 1.0;
