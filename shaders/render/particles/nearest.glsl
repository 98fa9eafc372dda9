// Settles the depth and the colour of an opaque pixel in one pass, with only 32-bit atomics. Each
// channel has a word, with the same 22 bits of depth above its own 10. The nearest particle has the
// greatest word in all three.

const float brightest_channel = 16.0;

// A depth is below 2, so its two highest bits are 0. The square root gives dark colours finer steps.
uvec3 pack_nearest(float depth, vec3 color) {
    return floatBitsToUint(depth) << 2 & ~1023u | uvec3(1023.0 * sqrt(clamp(color / brightest_channel, 0.0, 1.0)) + 0.5);
}

// Returns the colour and the depth.
vec4 unpack_nearest(uvec3 words) {
    vec3 root = vec3(words & 1023u) / 1023.0;
    return vec4(brightest_channel * root * root, uintBitsToFloat((words.r & ~1023u) >> 2));
}
