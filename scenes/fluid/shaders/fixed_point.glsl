// Core OpenGL has atomic sums of integers only. So mass and momentum are counted in small steps
// (fixed point). Integers also add up to the same in any order, which floats don't.
const float steps_in_one = 262144.0;

// A GPU converts floats to integers slowly. But from 2^23 on, a float's last bit is worth 1, so adding
// 1.5 * 2^23 rounds a number and leaves it in the lowest bits. That holds for amounts of up to 16.
ivec4 to_fixed_point(vec4 amounts) {
    const float shift = 12582912.0;
    return floatBitsToInt(amounts * steps_in_one + shift) - floatBitsToInt(shift);
}

// In cells for each substep. A particle that skipped cells would pass through things.
const float fastest = 1.0;
