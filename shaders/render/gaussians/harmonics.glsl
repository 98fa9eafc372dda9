// Spherical harmonics are to a sphere what sines are to a line: any pattern on it is a sum of them.
// A splat has a colour for each, and their sum is how its colour changes with the direction.

// 15 colours as signed bytes. The last two bytes are a half float, by which they are all scaled.
struct PackedHarmonics {
    uvec4 words[3];
};

vec3 harmonics_towards(PackedHarmonics stored, vec3 direction) {
    float x = direction.x, y = direction.y, z = direction.z;
    float xx = x * x, yy = y * y, zz = z * z;
    float basis[15] = float[](
        -0.488603 * y, 0.488603 * z, -0.488603 * x,

        1.092548 * x * y, -1.092548 * y * z, 0.315392 * (3.0 * zz - 1.0), -1.092548 * x * z, 0.546274 * (xx - yy),

        -0.590044 * y * (3.0 * xx - yy), 2.890611 * x * y * z, -0.457046 * y * (5.0 * zz - 1.0),
        0.373176 * z * (5.0 * zz - 3.0), -0.457046 * x * (5.0 * zz - 1.0), 1.445306 * z * (xx - yy),
        -0.590044 * x * (xx - 3.0 * yy));
    vec3 sum = vec3(0.0);
    for (int k = 0; k < DEGREE * (DEGREE + 2); ++k) {
        for (int channel = 0; channel < 3; ++channel) {
            int at = 3 * k + channel;
            sum[channel] += basis[k] * unpackSnorm4x8(stored.words[at / 16][at / 4 % 4])[at % 4];
        }
    }
    return sum * unpackHalf2x16(stored.words[2].w).y;
}
